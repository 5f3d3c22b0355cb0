/**
 * Day 24: Never Tell Me The Odds.
 *
 * Part 1 clips each path to the test area, and tells whether two segments cross from the sides of each other
 * that their ends are on. Doubles answer where a proved error bound lets them, and BigInt elsewhere.
 *
 * Part 2 rides on the first hailstone, which then stands still at the origin. A rock that starts at P with the
 * velocity V hits a hailstone (p, v) only if it closes in along the gap between them:
 *
 *     any hailstone    (P - p) × (V - v) = 0
 *     the first one     P × V = 0
 *     so the others     P × v + p × V = p × v      three linear equations each
 *
 * Two more hailstones give six equations for the six unknowns. That throw is checked against every hailstone.
 * Where three do not fix one, general/throws.ts counts the throws.
 */
import { defineDay, NoAnswer, readLines, sumOf, type Work } from '@aoc/core';
import { countCrossings } from './crossings';
import { searchThrows } from './general/throws';
import { readHailstone, type Body, type Hail } from './hail';
import { firstMissed, throwThroughFirstThree } from './rock';

export function findThrow(hail: Hail, work: Work): Body {
  const rock = throwThroughFirstThree(hail) ?? searchThrows(hail, work);
  if (rock === 'impossible')
    throw new NoAnswer('none', 'no throw in whole numbers meets the first three hailstones');
  const missed = firstMissed(rock, hail);
  if (missed < 0) return rock;
  throw new NoAnswer(
    'none',
    `the only throw in line with the first three hailstones misses hailstone ${missed + 1}`,
  );
}

export default defineDay({
  day: 24,
  title: 'Never Tell Me The Odds',
  pure: true,
  mostMiB: 32, // a record for each hailstone must fit in memory
  params: {
    min: { default: 200000000000000n, example: 7n, about: 'least x and y of the test area' },
    max: { default: 400000000000000n, example: 27n, about: 'greatest x and y of the test area' },
  },
  work: { steps: 2e9, task: 'comparing paths or trying throws' },
  checkParams: ({ min, max }) => (min > max ? `min (${min}) must be at most max (${max})` : undefined),
  parse: (input) => readLines(input, readHailstone),
  part1: (hail, area, work) => countCrossings(hail, area, work),
  part2: (hail, _, work) => sumOf(findThrow(hail, work).position, BigInt),
});
