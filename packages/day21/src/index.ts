/**
 * Day 21: Step Counter.
 *
 * Spare steps can be spent in pairs, going back and forth, so a walk of n steps can end on just those plots
 * whose distance from S is at most n and has n's parity. Part 1 is one breadth-first search (walk.ts).
 *
 * Part 2 is far too large to search. But a real garden is square, and the row and column of S are clear. Then
 * the distances repeat from block to block, and one block gives them all (lanes.ts, block.ts).
 *
 * plain.ts has the way that one writes it first.
 */
import { defineDay } from '@aoc/core';
import { readGarden } from './garden';
import { endingsInAnyGarden } from './general/method';
import { endingsByRings, isSquareWithLanes } from './lanes';
import { endingsAmong, layersWithin } from './walk';

export default defineDay({
  day: 21,
  title: 'Step Counter',
  pure: true,
  params: {
    steps1: { default: 64n, example: 6n, min: 0n, about: 'steps in part 1' },
    steps2: { default: 26501365n, example: 10n, min: 0n, about: 'steps in part 2' },
  },
  work: { steps: 300_000_000, task: 'counting the plots of the endless garden' },
  parse: readGarden,
  part1: (garden, { steps1 }) => endingsAmong(layersWithin(garden), steps1),
  part2: (garden, { steps2 }, work) =>
    isSquareWithLanes(garden) ? endingsByRings(garden, steps2) : endingsInAnyGarden(garden, steps2, work),
});
