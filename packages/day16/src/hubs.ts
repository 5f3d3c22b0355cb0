import type { Legs } from './legs';

const UNSEEN = 0;
/** The rank of a leg whose group is complete: too high to lower any other leg's. */
const DONE = 0x3fffffff;

/** What lies ahead of each leg that light can reach. A group is a set of legs that all lead to each other. */
export interface Outlook {
  /** One leg, standing for the largest group ahead. */
  readonly hubs: Int32Array;
  /** No more tiles than this can be lit: it adds up the lengths of the legs ahead, some more than once. */
  readonly ceilings: Int32Array;
}

/**
 * Tarjan's method for strongly connected components, on a stack of our own. It completes a group only
 * after all the groups that it leads to, so each can take over their outlook.
 */
export function outlookOf({ count, entries, next, fanOut, lengths }: Legs, tiles: number): Outlook {
  const hubs = new Int32Array(count);
  const ceilings = lengths.slice();
  const groupSizes = new Int32Array(count);
  /** The legs of incomplete groups. A leg's rank is its place here, from 1. */
  const open = new Int32Array(count + 1);
  /** Per leg, the lowest rank that it is known to lead to. */
  const lowest = new Int32Array(count);
  const tried = new Uint8Array(count);
  const path = new Int32Array(count);
  let openCount = 0;

  for (let entry = 0; entry < entries; entry++) {
    path[0] = entry;
    for (let depth = 0; depth >= 0;) {
      const leg = path[depth];
      if (lowest[leg] === UNSEEN) {
        open[++openCount] = leg;
        lowest[leg] = openCount;
        hubs[leg] = leg;
      }
      if (tried[leg] < fanOut[leg]) {
        const onward = next[leg] + tried[leg];
        // After the search beyond an unseen leg, we come back here and take in what it found.
        if (lowest[onward] === UNSEEN) path[++depth] = onward;
        else {
          if (lowest[onward] < lowest[leg]) lowest[leg] = lowest[onward];
          if (groupSizes[hubs[onward]] > groupSizes[hubs[leg]]) hubs[leg] = hubs[onward];
          if (lowest[onward] === DONE) ceilings[leg] += ceilings[onward];
          tried[leg]++;
        }
        continue;
      }
      depth--;
      const rank = lowest[leg];
      if (open[rank] !== leg) continue;
      // It leads to nothing earlier, so it and the legs opened since are a group.
      groupSizes[leg] = openCount + 1 - rank;
      const hub = groupSizes[hubs[leg]] >= groupSizes[leg] ? hubs[leg] : leg;
      let ceiling = 0;
      for (let place = rank; place <= openCount; place++)
        ceiling = Math.min(tiles, ceiling + ceilings[open[place]]);
      for (; openCount >= rank; openCount--) {
        ceilings[open[openCount]] = ceiling;
        hubs[open[openCount]] = hub;
        lowest[open[openCount]] = DONE;
      }
    }
  }
  return { hubs, ceilings };
}
