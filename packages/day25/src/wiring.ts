import { Names, Scanner, type Input } from '@aoc/core';

/** Each listed wire is two arcs, one each way: 2 and 3, then 4 and 5, and so on. Arcs 0 and 1 are not used. */
export const NO_ARC = 0;

/** The same wire, the other way. */
export const reverse = (arc: number): number => arc ^ 1;

/** Components are the ids of their names. */
export interface Wiring {
  readonly names: Names;
  /** Per arc, the component that it leads to. */
  readonly heads: readonly number[];
  /** The arcs that leave a component are a linked list: per component its first arc, and per arc the next one. */
  readonly firstArcs: Int32Array;
  readonly nextArcs: Int32Array;
  readonly wireCounts: Int32Array;
}

/** Each line is like `ash: elm fir`. */
export function readWiring(input: Input): Wiring {
  const names = new Names(input);
  const readName = (scan: Scanner): number => names.readId(scan);
  const heads = [0, 0];
  for (const scan = new Scanner(input); !scan.atEnd(); scan.endLine()) {
    const component = readName(scan);
    scan.expect(':');
    if (scan.atLineEnd()) throw scan.expected('a name');
    for (const other of scan.repeat(readName)) heads.push(other, component);
  }
  return connect(names, heads);
}

/** Links the arcs of each component, leaving out repeats and wires from a component to itself. */
function connect(names: Names, heads: readonly number[]): Wiring {
  const firstArcs = new Int32Array(names.size);
  const nextArcs = new Int32Array(heads.length);
  for (let arc = heads.length - 1; arc > NO_ARC; arc--) {
    const [from, to] = [heads[reverse(arc)], heads[arc]];
    if (from === to) continue;
    nextArcs[arc] = firstArcs[from];
    firstArcs[from] = arc;
  }
  // Both ends of a repeated wire keep its first listing, so the reverse of a linked arc is linked too.
  const wireCounts = new Int32Array(names.size);
  const lastWiredTo = new Int32Array(names.size).fill(-1);
  for (let component = 0; component < names.size; component++) {
    for (let arc = firstArcs[component], kept = arc; arc !== NO_ARC; arc = nextArcs[arc]) {
      if (lastWiredTo[heads[arc]] === component) nextArcs[kept] = nextArcs[arc];
      else {
        lastWiredTo[heads[arc]] = component;
        wireCounts[component]++;
        kept = arc;
      }
    }
  }
  return { names, heads, firstArcs, nextArcs, wireCounts };
}
