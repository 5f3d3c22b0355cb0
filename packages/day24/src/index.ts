/**
 * Day 24: Never Tell Me The Odds.
 *
 * Part 1 clips each path to the test area, and asks of each pair of segments whether the ends of each lie on
 * opposite sides of the other. Doubles answer where a proved error bound lets them, and BigInt elsewhere.
 *
 * Part 2 rides on one hailstone, which then stands still, so that the rock must pass through it:
 *
 *          b        The rock stays in the plane of o and a's path,
 *       ____\____   so it hits b where b pierces that plane.
 *      / o   *  /   The same with a and b swapped gives a second
 *     /  a---> /    hit, and two hits fix the throw.
 *
 * That throw is checked against every hailstone. Where three do not fix one, degenerate.ts counts the throws.
 */
import { defineDay, NoAnswer, Work, workParameter } from '@aoc/core';
import { countCrossings } from './crossings';
import { searchThrows } from './degenerate';
import { parseHail, type Body, type Hail } from './hail';
import { firstMiss, throwThroughFirstThree } from './rock';

export function findThrow(hail: Hail, work: Work): Body {
  const only = throwThroughFirstThree(hail);
  if (only === 'fractional')
    throw new NoAnswer('none', 'no throw in whole numbers meets the first three hailstones');
  if (only) {
    const miss = firstMiss(only, hail);
    if (miss < 0) return only;
    throw new NoAnswer(
      'none',
      `the only throw in line with the first three hailstones misses hailstone ${miss + 1}`,
    );
  }
  const outcome = searchThrows(hail, work);
  if (outcome === 'none') throw new NoAnswer('none', 'no throw in whole numbers meets every hailstone');
  if (outcome === 'several') throw new NoAnswer('several', 'more than one throw meets every hailstone');
  return outcome;
}

export default defineDay({
  day: 24,
  title: 'Never Tell Me The Odds',
  params: {
    min: { default: 200000000000000n, about: 'the least x and y of the test area' },
    max: { default: 400000000000000n, about: 'the greatest x and y of the test area' },
    work: workParameter(2_000_000_000),
  },
  checkParams: ({ min, max }) => (min > max ? `min (${min}) must be at most max (${max})` : undefined),
  parse: parseHail,
  part1: (hail, { min, max, work }) =>
    countCrossings(hail, { min, max }, new Work(work, 'comparing pairs of paths')),
  part2(hail, { work }) {
    const [x, y, z] = findThrow(
      hail,
      new Work(work, 'counting the throws that these hailstones leave open'),
    ).position;
    return x + y + z;
  },
});
