import { Names, Scanner, type Input } from '@aoc/core';

/** Arcs are numbered from 1. */
export const NO_ARC = 0;

/** Components are the ids of their names. Each wire is two arcs, one each way. */
export interface Wiring {
  readonly names: Names;
  /** The arcs that leave component c are those from `starts[c]` up to, but without, `ends[c]`. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** Per arc, the component that it leads to, and the arc that leads back. */
  readonly heads: Int32Array;
  readonly backs: Int32Array;
}

export const wireCount = ({ starts, ends }: Wiring, component: number): number =>
  ends[component] - starts[component];

/** The wires as they are listed, each filed under its lower end in a linked list, so that repeats come together. */
class Listings {
  count = 0;
  /** Per component, how often it is an end, and the last listing filed under it. Listings are numbered from 1. */
  readonly mentions: Int32Array;
  readonly last: Int32Array;
  /** Per listing, its higher end, and the listing before it under the same component. */
  readonly higher: Int32Array;
  readonly previous: Int32Array;

  constructor(mostNames: number) {
    this.mentions = new Int32Array(mostNames);
    this.last = new Int32Array(mostNames);
    this.higher = new Int32Array(mostNames);
    this.previous = new Int32Array(mostNames);
  }

  add(one: number, other: number): void {
    const listing = ++this.count;
    const lower = Math.min(one, other);
    this.higher[listing] = Math.max(one, other);
    this.previous[listing] = this.last[lower];
    this.last[lower] = listing;
    this.mentions[one]++;
    this.mentions[other]++;
  }
}

/** `ash: elm fir` */
export function readLine(scan: Scanner, names: Names, listings: Pick<Listings, 'add'>): void {
  const component = names.readId(scan);
  scan.expect(':');
  do listings.add(component, names.readId(scan));
  while (!scan.atLineEnd());
}

export function readWiring(input: Input): Wiring {
  const names = new Names(input);
  // A name takes two bytes or more. What is never written to takes no memory.
  const listings = new Listings(input.bytes.length >> 1);
  for (const scan = new Scanner(input); !scan.atEnd(); scan.endLine()) readLine(scan, names, listings);
  return connect(names, listings);
}

/** Leaves out repeats, and wires from a component to itself. */
function connect(names: Names, { count, mentions, last, higher, previous }: Listings): Wiring {
  const starts = new Int32Array(names.size).fill(1);
  for (let component = 1; component < names.size; component++)
    starts[component] = starts[component - 1] + mentions[component - 1];
  const ends = starts.slice();
  const heads = new Int32Array(1 + 2 * count);
  const backs = new Int32Array(1 + 2 * count);
  const lastWiredTo = new Int32Array(names.size).fill(-1);
  for (let component = 0; component < names.size; component++) {
    for (let listing = last[component]; listing > 0; listing = previous[listing]) {
      const other = higher[listing];
      if (other === component || lastWiredTo[other] === component) continue;
      lastWiredTo[other] = component;
      const there = ends[component]++;
      const back = ends[other]++;
      heads[there] = other;
      heads[back] = component;
      backs[there] = back;
      backs[back] = there;
    }
  }
  return { names, starts, ends, heads, backs };
}
