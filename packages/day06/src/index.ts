/**
 * Day 6: Wait For It.
 *
 * Holding for h of T travels h(T - h), a parabola with its top at T/2. Completing the square:
 *
 *     h(T - h) > D    ⇔    (2h - T)² < T² - 4D    ⇔    |2h - T| ≤ s,  where s = ⌊√(T² - 4D - 1)⌋
 *
 * The "- 1" turns < into ≤, and so shuts out a hold that only ties the record. As h steps by 1, 2h - T steps
 * by 2 and keeps the parity of T. From -s to s there are s + 1 such values if s has that parity, and else s.
 */
import {
  defineDay,
  integerRoot,
  multiply,
  narrow,
  NoAnswer,
  Work,
  workParameter,
  type Exact,
  type Params,
} from '@aoc/core';
import { balancedProduct, stepsFor } from './long-numbers';
import { parseSheet, type Sheet } from './sheet';

/** Below this, T² is under 2^52, where rounding cannot carry a square root up to the next integer. */
const SHORT_TIME = 2 ** 26;
/** The square of a longer time might not fit in a BigInt, which holds 2^30 bits. */
const LONGEST_TIME_DIGITS = 150_000_000;

function waysInDoubles(time: number, record: number): number {
  const slack = time * time - 4 * record - 1;
  if (slack < 0) return 0;
  const reach = Math.floor(Math.sqrt(slack));
  return (reach & 1) === (time & 1) ? reach + 1 : reach;
}

function waysInBigInts(time: bigint, record: bigint): Exact {
  const slack = time * time - 4n * record - 1n;
  if (slack < 0n) return 0;
  const reach = integerRoot(slack);
  return narrow((reach & 1n) === (time & 1n) ? reach + 1n : reach);
}

export function waysToWin(time: Exact, record: Exact): Exact {
  const isShort = typeof time === 'number' && typeof record === 'number' && time < SHORT_TIME;
  return isShort ? waysInDoubles(time, record) : waysInBigInts(BigInt(time), BigInt(record));
}

/** The longest number in a race is the record or the square of the time. */
function raceSteps(timeDigits: number, recordDigits: number): number {
  return stepsFor(Math.max(2 * timeDigits, recordDigits));
}

function productOfWays({ times, records }: Sheet, params: Params<'work'>): Exact {
  const work = new Work(params.work, 'multiplying the ways to win of every race');
  const longFactors: bigint[] = [];
  let product: Exact = 1;
  let mostDigits = 0;
  for (let race = 0; race < times.count; race++) {
    const timeDigits = times.digits(race);
    work.spend(raceSteps(timeDigits, records.digits(race)));
    const ways = waysToWin(times.value(race), records.value(race));
    if (ways === 0) return 0;
    if (ways !== 1) mostDigits += timeDigits;
    product = multiply(product, ways);
    if (typeof product === 'bigint') {
      longFactors.push(product);
      product = 1;
    }
  }
  work.spend(stepsFor(mostDigits));
  return multiply(product, narrow(balancedProduct(longFactors)));
}

function waysOfJoinedRace({ times, records }: Sheet, params: Params<'work'>): Exact {
  const race = `a race with a time of ${times.totalDigits} digits and a record of ${records.totalDigits}`;
  if (times.totalDigits > LONGEST_TIME_DIGITS)
    throw new NoAnswer('limit', `${race} is too long for a BigInt`);
  new Work(params.work, `solving ${race}`).spend(raceSteps(times.totalDigits, records.totalDigits));
  return waysToWin(times.joined(), records.joined());
}

export default defineDay({
  day: 6,
  title: 'Wait For It',
  params: { work: workParameter(4_000_000_000) },
  parse: parseSheet,
  part1: productOfWays,
  part2: waysOfJoinedRace,
});
