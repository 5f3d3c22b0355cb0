import { Byte, Names, Scanner, ShortNames, type Input, type NameList } from '@aoc/core';

/** Components are the ids of their names. Each wire is two arcs, one each way: `arc` and `arc ^ 1`. */
export interface Wiring {
  readonly names: NameList;
  /** Per component, the first arc that leaves it, or -1. */
  readonly firstArc: Int32Array;
  /** Per arc, the next that leaves the same component, or -1. */
  readonly nextArc: Int32Array;
  /** Per arc, the component that it leads to. */
  readonly heads: Int32Array;
}

/** The usual form: names of three small letters, one space before each, and no blank line. */
const TIDY_LINES = /^(?:[a-z]{3}:(?: [a-z]{3})+\n)+$/;

/** What the lines say. Line l lists the ids from `listed[starts[l]]` up to `listed[starts[l + 1]]`. */
interface Lines {
  readonly starts: Int32Array;
  readonly listed: Int32Array;
  /** Per component, 1 + the last line that it begins, or 0; per line, the same for the line before that. */
  readonly latest: Int32Array;
  readonly earlier: Int32Array;
}

export function parseWiring(input: Input): Wiring {
  const { bytes, lineCount } = input;
  const tidy = input.textIf(TIDY_LINES);
  const names = tidy === undefined ? new Names(input, lineCount * 1.5) : new ShortNames(input);
  const starts = new Int32Array(lineCount + 1);
  const listed = new Int32Array(bytes.length >> 1);
  const latest = new Int32Array(bytes.length >> 1);
  const earlier = new Int32Array(lineCount);
  const scan = new Scanner(input);
  let line = 0;
  for (; scan.at < bytes.length; line++) {
    const { at } = scan;
    let owner: number;
    if (tidy !== undefined && names instanceof ShortNames) {
      scan.at = tidy.indexOf('\n', at) + 1;
      owner = names.intern(at, at + 3);
      starts[line + 1] = names.internEach(at + 5, scan.at, listed, starts[line]);
    } else {
      owner = names.intern(scan.word('a name'), scan.at);
      starts[line + 1] = readList(scan, names, listed, starts[line]);
    }
    earlier[line] = latest[owner];
    latest[owner] = line + 1;
  }
  return connect(names, { starts, listed: listed.subarray(0, starts[line]), latest, earlier });
}

/** Adds the names after the colon to the `count` listed so far, and gives the new count. */
function readList(scan: Scanner, names: NameList, listed: Int32Array, count: number): number {
  scan.expect(Byte.Colon);
  // Lines are trimmed, so no space stands before the end of one.
  do listed[count++] = names.intern(scan.word('a name'), scan.at);
  while (scan.bytes[scan.at] !== Byte.Newline);
  scan.endLine();
  return count;
}

/** Leaves out repeats, whichever way round they are, and wires from a component to itself. */
function connect(names: NameList, { starts, listed, latest, earlier }: Lines): Wiring {
  const firstArc = new Int32Array(names.size).fill(-1);
  const nextArc = new Int32Array(2 * listed.length);
  const heads = new Int32Array(2 * listed.length);
  /** Per component, the last owner that was seen to be wired to it. */
  const wiredTo = new Int32Array(names.size).fill(-1);
  let arcs = 0;
  for (let owner = 0; owner < firstArc.length; owner++) {
    let first = firstArc[owner];
    wiredTo[owner] = owner;
    for (let arc = first; arc >= 0; arc = nextArc[arc]) wiredTo[heads[arc]] = owner;
    for (let line = latest[owner]; line !== 0; line = earlier[line - 1]) {
      for (let index = starts[line - 1], end = starts[line]; index < end; index++) {
        const other = listed[index];
        if (wiredTo[other] === owner) continue;
        wiredTo[other] = owner;
        heads[arcs] = other;
        nextArc[arcs] = first;
        first = arcs++;
        heads[arcs] = owner;
        nextArc[arcs] = firstArc[other];
        firstArc[other] = arcs++;
      }
    }
    firstArc[owner] = first;
  }
  return { names, firstArc, nextArc: nextArc.subarray(0, arcs), heads: heads.subarray(0, arcs) };
}
