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
import {
  defineDay,
  memoise,
  multiply,
  narrow,
  NoAnswer,
  readLines,
  sumOf,
  times,
  type Exact,
  type Scanner,
} from '@aoc/core';

/** A history of n values has n weights of up to n bits, so its time and memory grow as n². */
const LONGEST_HISTORY = 50_000;

export type History = readonly Exact[];
export type Side = 'next' | 'previous';

function readValue(scan: Scanner): Exact {
  const value = scan.longInteger();
  const touchesNextToken = scan.at === scan.mark() && !scan.atLineEnd();
  if (touchesNextToken) throw scan.expected('a space');
  return value;
}

/** The binomial coefficients C(n, 1), -C(n, 2), C(n, 3)… Each follows from the one before. */
function weightsFor(length: number): Exact[] {
  let weight = -1n;
  return times(length, (index) => {
    weight = (-weight * BigInt(length - index)) / BigInt(index + 1);
    return narrow(weight);
  });
}

export function extrapolate(history: History, side: Side, weights = weightsFor(history.length)): Exact {
  const nearestFirst = side === 'previous' ? history : history.toReversed();
  return sumOf(nearestFirst, (value, distance) => multiply(value, weights[distance]));
}

function sumOfExtrapolated(histories: readonly History[], side: Side): Exact {
  if (sumOf(histories, ({ length }) => length * length) > LONGEST_HISTORY ** 2)
    throw new NoAnswer('limit', `the histories need more work than one of ${LONGEST_HISTORY} values`);
  const cachedWeights = memoise(weightsFor);
  return sumOf(histories, (history) => extrapolate(history, side, cachedWeights(history.length)));
}

export default defineDay({
  day: 9,
  title: 'Mirage Maintenance',
  pure: true,
  parse: (input): History[] => readLines(input, (scan) => scan.repeat(readValue)),
  part1: (histories) => sumOfExtrapolated(histories, 'next'),
  part2: (histories) => sumOfExtrapolated(histories, 'previous'),
});
