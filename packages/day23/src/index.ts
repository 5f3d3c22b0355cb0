/**
 * Day 23: A Long Walk.
 *
 * A walk has no choice inside a corridor, so the map shrinks to a network of junctions (trace.ts).
 *
 * Where the slopes leave no cycle, a walk cannot meet itself, and one pass finds the longest (downhill.ts).
 * Without slopes the problem is NP-hard. But a map is flat, so few corridors cross a line drawn through it:
 *
 *     start ─ o ─ o ─ o           swept
 *             │   │   │
 *           ~ │ ~ │ ~ │ ~         the frontier
 *             o ─ o ─ o ─ goal    still to come
 *
 * Sweeping that line over the junctions (plan.ts, sweep.ts) keeps one best length for each way in which
 * a walk can cross it. A real input has over a million walks, but a few hundred such states at a time.
 *
 * plain.ts has the way that one writes it first.
 */
import { defineDay, type Work } from '@aoc/core';
import { longestDownhill } from './downhill';
import { longestByBlocks } from './general/longest';
import { readMap } from './map';
import { GOAL, noWayThrough, START, withoutSlopes, type Network } from './network';
import { longestByNarrowSweep } from './sweep';
import { traceNetwork } from './trace';

export function mostSteps(network: Network, work: Work): number {
  if (network.tiles[START] === network.tiles[GOAL]) return 0;
  if (network.around[GOAL].length === 0) throw noWayThrough('the forest closes');
  return longestDownhill(network) ?? longestByNarrowSweep(network, work) ?? longestByBlocks(network, work);
}

export default defineDay({
  day: 23,
  title: 'A Long Walk',
  pure: true,
  work: { steps: 1_000_000_000, task: 'searching for the longest walk' },
  parse: readMap,
  part1: (map, _params, work) => mostSteps(traceNetwork(map), work),
  part2: (map, _params, work) => mostSteps(withoutSlopes(traceNetwork(map)), work),
});
