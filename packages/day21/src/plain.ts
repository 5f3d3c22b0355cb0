/**
 * Day 21, the plain way: a breadth-first search, and for part 2 a quadratic through three shorter walks.
 *
 * It leans on what real gardens have, and does not check it. They are square, with an odd side, and the row and
 * the column of S are clear. So each further side's length of steps adds one ring of copies, and the count grows
 * as a quadratic. It does not lean on a plot's distance being its Manhattan distance, which a pocket would break.
 */
import { breadthFirst, defineDay, Grid, mod, neighbours, point, type Point } from '@aoc/core';

/** Spare steps are spent in pairs, going back and forth, so a nearer plot counts if it has the same parity. */
function countEndings(start: Point, steps: number, isPlot: (at: Point) => boolean): number {
  let endings = 0;
  for (const [, distance] of breadthFirst(start, (at) => neighbours(at).filter(isPlot))) {
    if (distance > steps) break;
    if (distance % 2 === steps % 2) endings++;
  }
  return endings;
}

function endingsWithin(garden: Grid, steps: bigint): number {
  return countEndings(garden.find('S'), Number(steps), (at) => garden.contains(at) && garden.get(at) !== '#');
}

function endlessEndings(garden: Grid, steps: bigint): bigint {
  const side = garden.width;
  const isPlot = ({ x, y }: Point): boolean => garden.get(point(mod(x, side), mod(y, side))) !== '#';
  const [rings, rest] = [steps / BigInt(side), Number(steps % BigInt(side))];
  const [a, b, c] = [0, 1, 2].map((few) => BigInt(countEndings(garden.find('S'), rest + few * side, isPlot)));
  // Newton's formula, from the first and the second difference.
  return a + (b - a) * rings + ((c - 2n * b + a) * rings * (rings - 1n)) / 2n;
}

export default defineDay({
  day: 21,
  title: 'Step Counter',
  params: { steps1: 64n, steps2: 26501365n },
  parse: (input) => Grid.of(input, '.#S'),
  part1: (garden, { steps1 }) => endingsWithin(garden, steps1),
  part2: (garden, { steps2 }) => endlessEndings(garden, steps2),
});
