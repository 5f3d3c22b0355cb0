/**
 * Day 23: A Long Walk.
 *
 * A walk has no choice inside a corridor, so the map shrinks to a network of junctions (trace.ts), and
 * that splits into blocks which are crossed one after another (blocks.ts).
 *
 * Where slopes leave a block without a cycle, one pass downhill finds its longest walk (downhill.ts).
 * Small cycles only add a little search on the way (knots.ts). In general the problem is NP-hard, but a map
 * is flat, so few corridors cross a line drawn through it:
 *
 *     start ─ o ─ o ─ o           swept
 *             │   │   │
 *           ~ │ ~ │ ~ │ ~         the frontier
 *             o ─ o ─ o ─ goal    still to come
 *
 * Sweeping that line over the junctions (plan.ts, sweep.ts) keeps one best length for each way in which
 * a walk can cross it. A real input has over a million walks, but a few hundred such states at a time.
 */
import { defineDay, workParameter } from '@aoc/core';
import { readTiles } from './tiles';
import { traceMap } from './trace';
import { mostSteps } from './walk';

export default defineDay({
  day: 23,
  title: 'A Long Walk',
  params: { work: workParameter(1_000_000_000) },
  parse: (input) => traceMap(readTiles(input)),
  part1: (map, { work }) => mostSteps(map, true, work),
  part2: (map, { work }) => mostSteps(map, false, work),
});
