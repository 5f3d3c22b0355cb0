/**
 * Day 9: Mirage Maintenance.
 *
 * The table of differences need not be built. Put an unknown x before the history `a b c`, and take differences
 * until one is left:
 *
 *     x         a         b         c
 *        a - x     b - a     c - b
 *        b - 2a + x     c - 2b + a
 *             c - 3b + 3a - x
 *
 * That one must be zero, so x = 3a - 3b + c. For any length, the weights are a row of Pascal's triangle with
 * alternating signs. The value after a history is the value before its mirror image.
 */
import { Byte, defineDay, multiply, narrow, streamLines, Sum, sumOf, times } from '@aoc/core';
import { Work, workParameter, type Exact, type Scanner } from '@aoc/core';
import { LongHistory } from './general/long-history';

/** Past this many values, the weights grow too long to be listed. */
const MOST_WEIGHTS = 1024;

export type History = readonly Exact[] | LongHistory;
export type Side = 'next' | 'previous';

function readValue(scan: Scanner): Exact {
  const value = scan.longInteger();
  if (scan.bytes[scan.at] !== Byte.Newline) scan.gap();
  return value;
}

function readHistory(scan: Scanner): History {
  const start = scan.at;
  const values: Exact[] = [];
  while (!scan.atLineEnd() && values.length < MOST_WEIGHTS) values.push(readValue(scan));
  return scan.atLineEnd() ? values : new LongHistory(scan, start, readValue);
}

/** The binomial coefficients C(n, 1), -C(n, 2), C(n, 3)… Each follows from the one before. */
function weightsFor(length: number): Exact[] {
  let weight = -1n;
  return times(length, (index) => {
    weight = (-weight * BigInt(length - index)) / BigInt(index + 1);
    return narrow(weight);
  });
}

/** Gives a function that finds the value on one side of a history. */
export function extrapolator(side: Side, limit: bigint): (history: History) => Exact {
  const work = new Work(limit, `extending histories of over ${MOST_WEIGHTS} values`);
  const weightsByLength: Exact[][] = [];
  return (history) => {
    if (history instanceof LongHistory) return history.extrapolate(side, work);
    const { length } = history;
    const weights = (weightsByLength[length] ??= weightsFor(length));
    const total = new Sum();
    for (let distance = 0; distance < length; distance++) {
      const value = history[side === 'previous' ? distance : length - 1 - distance];
      total.add(multiply(value, weights[distance]));
    }
    return total.total;
  };
}

export default defineDay({
  day: 9,
  title: 'Mirage Maintenance',
  pure: true,
  params: { work: workParameter(3_000_000_000) },
  parse: (input) => streamLines(input, readHistory),
  part1: (histories, { work }) => sumOf(histories, extrapolator('next', work)),
  part2: (histories, { work }) => sumOf(histories, extrapolator('previous', work)),
});
