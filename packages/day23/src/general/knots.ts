/**
 * A knot is a set of junctions that all lead to each other (a strongly connected component). A walk that
 * leaves one never comes back. So if the slopes leave only small knots, it is enough to go downhill from
 * knot to knot and try every walk within each, however wide the map.
 */
import type { Work } from '@aoc/core';
import { GOAL, leadsFrom, leadsTo, otherEnd, START, type Corridor, type Network } from '../network';
import { searchDepthFirst } from './depth-first';

const LARGEST_SMALL_KNOT = 16;

/** A walk from the start, as a list that runs backwards. */
export interface Walk {
  readonly length: number;
  readonly last?: Corridor;
  readonly before?: Walk;
}

/** Undefined if a knot is too large to search. */
export function longestThroughKnots(network: Network, work: Work): Walk | undefined {
  const knots = knotsDownhill(network);
  if (knots.some(({ length }) => length > LARGEST_SMALL_KNOT)) return undefined;
  // For each junction, the longest walk that enters its knot there.
  const entering = new Map<number, Walk>([[START, { length: 0 }]]);
  const isOnWalk = new Uint8Array(network.around.length);

  function explore(knot: readonly number[], junction: number, before: Walk): void {
    work.spend(knot.length);
    isOnWalk[junction] = 1;
    for (const corridor of network.around[junction]) {
      const next = otherEnd(corridor, junction);
      if (isOnWalk[next] === 1 || !leadsFrom(corridor, junction)) continue;
      const walk = { length: before.length + corridor.length, last: corridor, before };
      if (knot.includes(next)) explore(knot, next, walk);
      else if (walk.length > (entering.get(next)?.length ?? 0)) entering.set(next, walk);
    }
    isOnWalk[junction] = 0;
  }

  for (const knot of knots) {
    for (const junction of knot) {
      const walk = entering.get(junction);
      if (walk) explore(knot, junction, walk);
    }
  }
  return entering.get(GOAL);
}

/** Kosaraju's method. */
function knotsDownhill(network: Network): number[][] {
  const unplaced = new Set(searchDepthFirst(network, START, leadsFrom).finished.reverse());
  const knots: number[][] = [];
  for (const first of unplaced) {
    unplaced.delete(first);
    const knot = [first];
    for (const junction of knot) {
      for (const corridor of network.around[junction]) {
        const previous = otherEnd(corridor, junction);
        if (leadsTo(corridor, junction) && unplaced.delete(previous)) knot.push(previous);
      }
    }
    knots.push(knot);
  }
  return knots;
}
