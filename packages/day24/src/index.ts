/**
 * Day 24: Never Tell Me The Odds.
 *
 * Part 1 clips each path to the test area, and tells whether two segments cross from the sides of each other
 * that their ends are on. Doubles answer where a proved error bound lets them, and BigInt elsewhere.
 *
 * Part 2 rides on one hailstone, which then stands still, so that the rock must pass through it:
 *
 *          b        The rock stays in the plane of o and a's path,
 *       ____\____   so it hits b where b pierces that plane.
 *      / o   *  /   The same with a and b swapped gives a second
 *     /  a---> /    hit, and two hits fix the throw.
 *
 * That throw is checked against every hailstone. Where three do not fix one, general/throws.ts counts the throws.
 */
import { defineDay, NoAnswer, streamLines, sumOf, Work, workParameter } from '@aoc/core';
import { crossingsOfEach } from './crossings';
import { searchThrows } from './general/throws';
import { readHailstone, type Body, type Hail } from './hail';
import { throwThroughFirstThree, tryThrow } from './rock';

export function findThrow(hail: Hail, work: bigint): Body {
  const rock = throwThroughFirstThree(hail) ?? searchThrows(hail, work);
  if (rock === 'fractional')
    throw new NoAnswer('none', 'no throw in whole numbers meets the first three hailstones');
  const { hits, hitsAll } = tryThrow(rock, hail);
  if (hitsAll) return rock;
  throw new NoAnswer(
    'none',
    `the only throw in line with the first three hailstones misses hailstone ${hits + 1}`,
  );
}

export default defineDay({
  day: 24,
  title: 'Never Tell Me The Odds',
  pure: true,
  params: {
    min: { default: 200000000000000n, example: 7n, about: 'least x and y of the test area' },
    max: { default: 400000000000000n, example: 27n, about: 'greatest x and y of the test area' },
    work: workParameter(2_000_000_000),
  },
  checkParams: ({ min, max }) => (min > max ? `min (${min}) must be at most max (${max})` : undefined),
  parse: (input) => streamLines(input, readHailstone),
  part1: (hail, { min, max, work }) =>
    sumOf(
      crossingsOfEach(hail, { min, max }, new Work(work, 'comparing pairs of paths')),
      ({ crossings }) => crossings,
    ),
  part2: (hail, { work }) => sumOf(findThrow(hail, work).position, BigInt),
});
