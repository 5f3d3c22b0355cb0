/**
 * A knot is a set of junctions that all lead to each other (a strongly connected component). A walk that
 * leaves one never comes back. So if the slopes leave only small knots, it is enough to go downhill from
 * knot to knot and try every walk within each, however wide the map.
 */
import type { Work } from '@aoc/core';
import { GOAL, START, type Corridor, type Network } from './network';

const LARGEST_SMALL_KNOT = 16;
const STEPS_PER_VISIT = 16;

/** A walk from the start, as a list that runs backwards. */
interface Trail {
  readonly length: number;
  readonly last?: { readonly corridor: Corridor; readonly before: Trail };
}

/** The knots in downhill order, by Kosaraju's method. Undefined if one is too large to search. */
export function smallKnots(network: Network): number[][] | undefined {
  const finished = finishingOrder(network);
  const isUnplaced = new Uint8Array(network.around.length);
  for (const junction of finished) isUnplaced[junction] = 1;
  const knots: number[][] = [];
  for (const first of finished.reverse()) {
    if (isUnplaced[first] === 0) continue;
    isUnplaced[first] = 0;
    const knot = [first];
    for (const junction of knot) {
      for (const corridor of network.around[junction]) {
        const previous = corridor.otherEnd(junction);
        if (isUnplaced[previous] === 0 || !corridor.leadsFrom(previous)) continue;
        isUnplaced[previous] = 0;
        if (knot.push(previous) > LARGEST_SMALL_KNOT) return undefined;
      }
    }
    knots.push(knot);
  }
  return knots;
}

/** The junctions that the start leads to, as a depth-first search is done with them. */
function finishingOrder({ around }: Network): number[] {
  const tried = new Uint8Array(around.length);
  const finished: number[] = [];
  const stack = [START];
  while (stack.length > 0) {
    const junction = stack[stack.length - 1];
    if (tried[junction] === around[junction].length) {
      finished.push(junction);
      stack.pop();
      continue;
    }
    const corridor = around[junction][tried[junction]++];
    const next = corridor.otherEnd(junction);
    if (tried[next] === 0 && corridor.leadsFrom(junction)) stack.push(next);
  }
  return finished;
}

/** The corridors of the longest walk. */
export function longestThroughKnots({ around }: Network, knots: readonly number[][], work: Work): Corridor[] {
  // For each junction, the longest walk that enters its knot there.
  const entering = new Map<number, Trail>([[START, { length: 0 }]]);
  const isOnWalk = new Uint8Array(around.length);
  const explore = (knot: readonly number[], junction: number, before: Trail): void => {
    work.spend(STEPS_PER_VISIT);
    isOnWalk[junction] = 1;
    for (const corridor of around[junction]) {
      const next = corridor.otherEnd(junction);
      if (isOnWalk[next] === 1 || !corridor.leadsFrom(junction)) continue;
      const trail = { length: before.length + corridor.length, last: { corridor, before } };
      if (knot.includes(next)) explore(knot, next, trail);
      else if (trail.length > (entering.get(next)?.length ?? 0)) entering.set(next, trail);
    }
    isOnWalk[junction] = 0;
  };
  for (const knot of knots) {
    for (const junction of knot) {
      const trail = entering.get(junction);
      if (trail) explore(knot, junction, trail);
    }
  }
  const taken: Corridor[] = [];
  for (let step = entering.get(GOAL)?.last; step; step = step.before.last) taken.push(step.corridor);
  return taken;
}
