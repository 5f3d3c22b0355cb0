/**
 * Day 14: Parabolic Reflector Dish.
 *
 * Fixed rocks cut each row and column into lanes. After a tilt, a lane's round rocks lie in one pile at
 * its end, so one number per lane is the whole state. And as the platform settles, few piles differ
 * from the round before. Each tilt therefore passes on only the cells that filled or emptied:
 *
 *     north tilt, last round    this round
 *            # O #                # O #
 *            . O .                . O .
 *            . . .                . O .     this row's lane gains a rock in the west tilt
 *
 * A round then costs what changed in it, not the size of the grid. The rounds come to repeat; once a
 * state is met again, whole periods are skipped.
 */
import { defineDay, type FlatGrid, type Work } from '@aoc/core';
import { loadOf, loadTiltedNorth, readPlatform } from './platform';
import { Spinner } from './spinner';

function loadAfter(platform: FlatGrid, cycles: bigint, work: Work): number {
  if (cycles === 0n) return loadOf(platform);
  const spinner = new Spinner(platform, work);
  spinner.spinTo(cycles);
  return spinner.load;
}

export default defineDay({
  day: 14,
  title: 'Parabolic Reflector Dish',
  pure: true,
  params: { cycles: { default: 1_000_000_000n, min: 0n, about: 'rounds of four tilts in part 2' } },
  work: { steps: 4e8, task: 'spinning the platform' },
  parse: readPlatform,
  part1: loadTiltedNorth,
  part2: (platform, { cycles }, work) => loadAfter(platform, cycles, work),
});
