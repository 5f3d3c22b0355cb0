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
import { defineDay, Work, workParameter, type Exact, type FlatGrid } from '@aoc/core';
import { loadOf, loadTiltedNorth, readPlatform } from './platform';
import { Spinner } from './spinner';

const FIRST_WAIT = 32;

/**
 * Brings a spinner to the state after `cycles` rounds, and gives the period if it met one. This is Brent's
 * method: wait for the present state to come back, and if it stays away, wait longer for a later one.
 */
export function spinTo(spinner: Spinner, cycles: bigint): number | undefined {
  const roundsLeft = (): bigint => cycles - BigInt(spinner.rounds);
  while (roundsLeft() > 0n) {
    const wait = FIRST_WAIT + Math.floor(spinner.rounds / 2);
    const period = spinner.spinUntilRepeat(Math.min(wait, Number(roundsLeft())));
    if (period === undefined) continue;
    for (let rest = Number(roundsLeft() % BigInt(period)); rest > 0; rest--) spinner.spin();
    return period;
  }
  return undefined;
}

function loadAfter(platform: FlatGrid, cycles: bigint, limit: bigint): Exact {
  if (cycles === 0n) return loadOf(platform);
  const spinner = new Spinner(platform, new Work(limit, 'spinning the platform'));
  spinTo(spinner, cycles);
  return spinner.load;
}

export default defineDay({
  day: 14,
  title: 'Parabolic Reflector Dish',
  pure: true,
  params: {
    cycles: { default: 1_000_000_000n, min: 0n, about: 'rounds of four tilts in part 2' },
    work: workParameter(4e8),
  },
  parse: readPlatform,
  part1: loadTiltedNorth,
  part2: (platform, { cycles, work }) => loadAfter(platform, cycles, work),
});
