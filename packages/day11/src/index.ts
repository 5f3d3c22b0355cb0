/**
 * Day 11: Cosmic Expansion.
 *
 * A Manhattan distance is a distance across plus a distance down, so the two axes can be taken one at a time.
 * And rather than visit the pairs, ask of each column (or row) how many pairs step from it to the next: each
 * galaxy so far, paired with each galaxy still to come.
 *
 *     galaxies per column    2     0     1     3
 *     pairs stepping on     2×4   2×4   3×3    0
 *
 * A step from an empty line is `expansion` long, and any other is 1.
 */
import { add, defineDay, Grid, multiply, Sum, type Exact, type Point } from '@aoc/core';

export type Axis = 'x' | 'y';

/** How many galaxies lie in each column (along x) or row (along y), as far as the last one that has any. */
export function galaxiesPerLine(galaxies: readonly Point[], axis: Axis): number[] {
  const counts: number[] = [];
  for (const { [axis]: line } of galaxies) {
    while (counts.length <= line) counts.push(0);
    counts[line]++;
  }
  return counts;
}

/** The distances of all pairs along one axis. */
export function distancesAlong(galaxies: readonly Point[], axis: Axis, expansion: Exact): Exact {
  const [shortSteps, longSteps] = [new Sum(), new Sum()];
  let soFar = 0;
  for (const count of galaxiesPerLine(galaxies, axis)) {
    soFar += count;
    (count > 0 ? shortSteps : longSteps).addProduct(soFar, galaxies.length - soFar);
  }
  return add(shortSteps.total, multiply(longSteps.total, expansion));
}

function sumOfDistances(galaxies: readonly Point[], expansion: Exact): Exact {
  return add(distancesAlong(galaxies, 'x', expansion), distancesAlong(galaxies, 'y', expansion));
}

export default defineDay({
  day: 11,
  title: 'Cosmic Expansion',
  pure: true,
  mostMiB: 16, // a point for each galaxy must fit in memory
  params: {
    expansion: {
      default: 1_000_000n,
      min: 1n,
      example: 10n,
      about: 'width of an empty row or column in part 2',
    },
  },
  parse: (input) => Grid.of(input, '.#').findAll('#'),
  part1: (galaxies) => sumOfDistances(galaxies, 2),
  part2: (galaxies, { expansion }) => sumOfDistances(galaxies, expansion),
});
