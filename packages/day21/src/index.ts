/**
 * Day 21: Step Counter.
 *
 * Spare steps can be spent in pairs, going to and fro, so a walk of n steps can end on just those plots whose
 * distance from S is at most n and has n's parity. Part 1 is one breadth-first search (walk.ts).
 *
 * Part 2 is far too large to search. But a real garden is square, and the row and column of S are clear. Then
 * the distances repeat from block to block, and four more searches give them all (lanes.ts).
 */
import { defineDay, workParameter, type Exact } from '@aoc/core';
import { readGarden, type Garden } from './garden';
import { endingsInAnyGarden } from './general/method';
import { blockFitsInMemory, endingsByRings, hasLanes } from './lanes';
import { endingsAmong, layersWithin } from './walk';

export function isSquareWithLanes(garden: Garden): boolean {
  return garden.grid.width === garden.grid.height && blockFitsInMemory(garden) && hasLanes(garden);
}

function endlessEndings(garden: Garden, steps: bigint, work: bigint): Exact {
  return isSquareWithLanes(garden) ? endingsByRings(garden, steps) : endingsInAnyGarden(garden, steps, work);
}

export default defineDay({
  day: 21,
  title: 'Step Counter',
  pure: true,
  params: {
    steps1: { default: 64n, example: 6n, min: 0n, about: 'steps in part 1' },
    steps2: { default: 26501365n, example: 10n, min: 0n, about: 'steps in part 2' },
    work: workParameter(200_000_000),
  },
  parse: readGarden,
  part1: (garden, { steps1 }) => endingsAmong(layersWithin(garden), steps1),
  part2: (garden, { steps2, work }) => endlessEndings(garden, steps2, work),
});
