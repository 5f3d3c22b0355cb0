/**
 * Day 14, the plain way: move every rock in every tilt, and let `stateAfter` skip the rounds that repeat.
 *
 * It leans on a real platform repeating within a few hundred rounds, as it keeps the platform of each round.
 */
import {
  defineDay,
  EAST,
  Grid,
  NORTH,
  SOUTH,
  stateAfter,
  step,
  sumOf,
  WEST,
  type Direction,
  type Exact,
} from '@aoc/core';

function tilted(before: Grid, way: Direction): Grid {
  const platform = before.copy();
  const rocks = platform.findAll('O');
  // The rocks in front must roll first.
  if (way === SOUTH || way === EAST) rocks.reverse();
  for (let rock of rocks) {
    platform.set(rock, '.');
    while (platform.get(step(rock, way)) === '.') rock = step(rock, way);
    platform.set(rock, 'O');
  }
  return platform;
}

const ROUND: readonly Direction[] = [NORTH, WEST, SOUTH, EAST];

const spun = (platform: Grid): Grid => ROUND.reduce(tilted, platform);

const load = (platform: Grid): Exact => sumOf(platform.findAll('O'), ({ y }) => platform.height - y);

export default defineDay({
  day: 14,
  params: { cycles: 1_000_000_000n },
  parse: (input) => Grid.of(input, 'O#.'),
  part1: (platform) => load(tilted(platform, NORTH)),
  part2: (platform, { cycles }) => load(stateAfter(platform, spun, cycles)),
});
