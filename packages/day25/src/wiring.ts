import { Byte, Names, Scanner, type Input } from '@aoc/core';

/** Components are the ids of their names. Each wire is two arcs, one each way: `arc` and `arc ^ 1`. */
export interface Wiring {
  readonly names: Names;
  /** Per component, the first arc that leaves it, or -1. */
  readonly firstArc: Int32Array;
  /** Per arc, the next that leaves the same component, or -1. */
  readonly nextArc: Int32Array;
  /** Per arc, the component that it leads to. */
  readonly heads: Int32Array;
}

export function parseWiring(input: Input): Wiring {
  const scan = new Scanner(input);
  const names = new Names(input, input.lineCount * 1.5);
  // Every name as it is listed; one before a colon is stored as ~id.
  const listed = new Int32Array(input.bytes.length >> 1);
  let count = 0;
  while (!scan.atEnd()) count = readLine(scan, names, listed, count);
  return connect(names, groupWires(listed.subarray(0, count), names.size));
}

function readLine(scan: Scanner, names: Names, listed: Int32Array, count: number): number {
  listed[count++] = ~names.intern(scan.word('a name'), scan.at);
  scan.expect(Byte.Colon);
  // Lines are trimmed, so no space stands before the end of one.
  do listed[count++] = names.intern(scan.word('a name'), scan.at);
  while (scan.bytes[scan.at] !== Byte.Newline);
  scan.endLine();
  return count;
}

/** The wires whose lower end is component c have their higher ends at `starts[c]` up to `starts[c + 1]`. */
interface Groups {
  readonly starts: Int32Array;
  readonly higherEnds: Int32Array;
}

/** A counting sort, which brings together the listings of one wire whichever way round they are. */
function groupWires(listed: Int32Array, size: number): Groups {
  const starts = new Int32Array(size + 1);
  for (let at = 0, from = 0; at < listed.length; at++) {
    if (listed[at] < 0) from = ~listed[at];
    else starts[Math.min(from, listed[at])]++;
  }
  for (let component = 0; component < size; component++) starts[component + 1] += starts[component];
  const higherEnds = new Int32Array(starts[size]);
  for (let at = 0, from = 0; at < listed.length; at++) {
    const to = listed[at];
    if (to < 0) from = ~to;
    else higherEnds[--starts[Math.min(from, to)]] = Math.max(from, to);
  }
  return { starts, higherEnds };
}

/** Leaves out repeats, and wires from a component to itself. */
function connect(names: Names, { starts, higherEnds }: Groups): Wiring {
  const firstArc = new Int32Array(names.size).fill(-1);
  const nextArc = new Int32Array(2 * higherEnds.length);
  const heads = new Int32Array(2 * higherEnds.length);
  let arcs = 0;
  for (let low = 0; low < names.size; low++) {
    for (let at = starts[low]; at < starts[low + 1]; at++) {
      const high = higherEnds[at];
      // Had this wire been made already, it would be the latest at its higher end.
      if (high === low || (firstArc[high] >= 0 && heads[firstArc[high]] === low)) continue;
      heads[arcs] = high;
      nextArc[arcs] = firstArc[low];
      firstArc[low] = arcs++;
      heads[arcs] = low;
      nextArc[arcs] = firstArc[high];
      firstArc[high] = arcs++;
    }
  }
  return { names, firstArc, nextArc: nextArc.subarray(0, arcs), heads: heads.subarray(0, arcs) };
}
