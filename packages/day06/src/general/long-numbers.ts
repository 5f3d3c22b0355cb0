/** The limits on races of millions of digits, and on products of millions of races. */
import { multiply, NoAnswer, productOf, type Exact, type Work } from '@aoc/core';
import type { Race } from '../index';

/** The square of a longer time might not fit in a BigInt, which holds 2^30 bits. */
const LONGEST_TIME_DIGITS = 150_000_000;

/** The work of reading, rooting or printing a number: about d log² d for d digits. */
function stepsFor(digits: number): number {
  const log = 32 - Math.clz32(digits);
  return digits * log * log;
}

export function spendOnRace(timeDigits: number, recordDigits: number, work: Work): void {
  if (timeDigits > LONGEST_TIME_DIGITS)
    throw new NoAnswer('limit', `a time of ${timeDigits} digits is too long for a BigInt`);
  // The longest number in a race is the record or the square of the time.
  work.spend(stepsFor(Math.max(2 * timeDigits, recordDigits)));
}

/** As `productOf`, within the limit. Small factors are multiplied as they come, so that the list stays short. */
export function productOverRaces(races: Iterable<Race>, waysOf: (race: Race) => Exact, work: Work): Exact {
  const factors: Exact[] = [];
  let [small, digits]: [Exact, number] = [1, 0];
  for (const [time, record] of races) {
    spendOnRace(time.length, record.length, work);
    small = multiply(small, waysOf([time, record]));
    if (small === 0) return 0;
    if (typeof small === 'number') continue;
    factors.push(small);
    digits += String(small).length;
    small = 1;
  }
  work.spend(stepsFor(digits));
  return productOf([...factors, small], (factor) => factor);
}
