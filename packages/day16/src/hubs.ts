import type { Network } from './legs';

const UNSEEN = 0;
/** The rank of a splitter whose group is complete: too high to lower any other's. */
const DONE = 0x3fffffff;
/** A ceiling that grew too high to be kept. */
export const COUNTLESS = 1 << 29;

/** What lies ahead of each splitter. A group is a set of splitters that all light each other. */
export interface Outlook {
  /** One splitter, standing for the largest group ahead. */
  readonly hubs: Int32Array;
  /** No more tiles than this can be lit: it adds up the lengths of the legs ahead, some more than once. */
  readonly ceilings: Int32Array;
}

/**
 * Tarjan's method for strongly connected components, on a stack of our own. It completes a group only
 * after all the groups that it leads to, so each can take over their outlook.
 */
export function outlookOf({ splitters, targets, lengths }: Network): Outlook {
  const count = splitters.length;
  const hubs = new Int32Array(count);
  const ceilings = new Int32Array(count);
  const groupSizes = new Int32Array(count);
  /** The splitters of incomplete groups. A splitter's rank is its place here, from 1. */
  const open = new Int32Array(count + 1);
  /** Per splitter, the lowest rank that it is known to lead to. */
  const lowest = new Int32Array(count);
  /** The search's stack: for each splitter on the path, the leg that it is trying. */
  const path = new Int32Array(count);
  let openCount = 0;
  let depth = 0;

  function enter(splitter: number): void {
    open[++openCount] = splitter;
    lowest[splitter] = openCount;
    hubs[splitter] = splitter;
    path[depth++] = 2 * splitter;
  }

  function takeIn(splitter: number, leg: number): void {
    const target = targets[leg];
    lowest[splitter] = Math.min(lowest[splitter], lowest[target]);
    if (groupSizes[hubs[target]] > groupSizes[hubs[splitter]]) hubs[splitter] = hubs[target];
    const beyond = lowest[target] === DONE ? ceilings[target] : 0;
    ceilings[splitter] += lengths[leg] + beyond;
  }

  function leave(splitter: number): void {
    depth--;
    const rank = lowest[splitter];
    if (open[rank] !== splitter) return;
    // It leads to nothing earlier, so it and the splitters opened since are a group.
    groupSizes[splitter] = openCount + 1 - rank;
    const hub = groupSizes[hubs[splitter]] >= groupSizes[splitter] ? hubs[splitter] : splitter;
    let ceiling = 0;
    for (let place = rank; place <= openCount; place++) ceiling += ceilings[open[place]];
    for (; openCount >= rank; openCount--) {
      ceilings[open[openCount]] = Math.min(ceiling, COUNTLESS);
      hubs[open[openCount]] = hub;
      lowest[open[openCount]] = DONE;
    }
  }

  for (let root = 0; root < count; root++) {
    if (lowest[root] === UNSEEN) enter(root);
    while (depth > 0) {
      const leg = path[depth - 1];
      // After the search beyond an unseen splitter, we come back to this leg and take in what it found.
      if (lowest[targets[leg]] === UNSEEN) enter(targets[leg]);
      else {
        takeIn(leg >> 1, leg);
        if (leg % 2 === 0) path[depth - 1]++;
        else leave(leg >> 1);
      }
    }
  }
  return { hubs, ceilings };
}
