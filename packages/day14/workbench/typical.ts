import { Work, type FlatGrid } from '@aoc/core';
import { Spinner } from '../src/spinner';

/** A real platform is in its cycle by this round, and repeats within that many more. */
const SETTLING_ROUNDS = 250;
export const LONGEST_PERIOD = 120;

/** The period, if it is no longer than a real platform's and is reached as soon. */
export function shortPeriod(platform: FlatGrid): number | undefined {
  const spinner = new Spinner(platform, new Work());
  while (spinner.rounds < SETTLING_ROUNDS) spinner.spin();
  return spinner.spinUntilRepeat(LONGEST_PERIOD);
}
