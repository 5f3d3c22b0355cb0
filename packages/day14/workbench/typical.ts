import { Input, Work } from '@aoc/core';
import { readPlatform } from '../src/platform';
import { Spinner } from '../src/spinner';

/** A real platform is in its cycle by this round, and repeats within that many more. */
const SETTLING_ROUNDS = 250;
export const LONGEST_PERIOD = 120;

/** The period, if it is no longer than a real platform's and is reached as soon. */
export function shortPeriod(text: string): number | undefined {
  const spinner = new Spinner(readPlatform(new Input(text)), new Work(2n ** 53n, 'generating'));
  while (spinner.rounds < SETTLING_ROUNDS) spinner.spin();
  return spinner.spinUntilRepeat(LONGEST_PERIOD);
}
