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
import { defineDay, Work, workParameter, type Exact, type Grid } from '@aoc/core';
import { loadAsGiven, loadTiltedNorth, parsePlatform } from './platform';
import { Spinner } from './spinner';

const FIRST_WAIT = 32;

/** After `round`, every rock lay as it did `period` rounds before. */
export interface Repeat {
  readonly round: number;
  readonly period: number;
}

/**
 * Spins until a state comes back and gives the period, or stops after `cycles` rounds in all. This is
 * Brent's method: wait for the present state, and if it stays away, wait longer for a later one.
 */
function findPeriod(spinner: Spinner, cycles: bigint): number | undefined {
  // Rounded only past 2^53 rounds, which no run reaches.
  const lastRound = Number(cycles);
  let period: number | undefined;
  while (period === undefined && spinner.rounds < lastRound) {
    const wait = FIRST_WAIT + Math.floor(spinner.rounds / 2);
    period = spinner.spinUntilRepeat(Math.min(wait, lastRound - spinner.rounds));
  }
  return period;
}

/** Brings a spinner to the state after `cycles` rounds. Gives the repeat that let it skip rounds, if it met one. */
export function spinTo(spinner: Spinner, cycles: bigint): Repeat | undefined {
  const period = findPeriod(spinner, cycles);
  if (period === undefined) return undefined;
  const round = spinner.rounds;
  const rest = Number((cycles - BigInt(round)) % BigInt(period));
  for (let spun = 0; spun < rest; spun++) spinner.spin();
  return { round, period };
}

function loadAfter(grid: Grid, cycles: bigint, limit: bigint): Exact {
  if (cycles === 0n) return loadAsGiven(grid);
  const spinner = new Spinner(grid, new Work(limit, 'spinning the platform'));
  spinTo(spinner, cycles);
  return spinner.load;
}

export default defineDay({
  day: 14,
  title: 'Parabolic Reflector Dish',
  params: {
    cycles: { default: 1_000_000_000n, min: 0n, about: 'rounds of four tilts in part 2' },
    work: workParameter(4e8),
  },
  parse: parsePlatform,
  part1: loadTiltedNorth,
  part2: (grid, { cycles, work }) => loadAfter(grid, cycles, work),
});
