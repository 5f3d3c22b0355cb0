/** Arithmetic that stays quick on numbers of millions of digits. */
import { integerRoot } from '@aoc/core';

/**
 * The integer square root. The root of a number's top half gives the top half of its root, and one step of
 * Newton's method from above doubles the digits that are right. So only one division has the full length.
 */
export function longRoot(value: bigint): bigint {
  const quarterOfBits = BigInt(value.toString(16).length);
  if (quarterOfBits <= 32n) return integerRoot(value);
  const above = (longRoot(value >> (2n * quarterOfBits)) + 1n) << quarterOfBits;
  let root = (above + value / above) >> 1n;
  while (root * root > value) root--;
  return root;
}

/** Multiplies halves of like length, where one factor after another would take quadratic time. */
export function balancedProduct(factors: readonly bigint[], from = 0, to = factors.length): bigint {
  if (to - from <= 1) return to > from ? factors[from] : 1n;
  const middle = (from + to) >> 1;
  return balancedProduct(factors, from, middle) * balancedProduct(factors, middle, to);
}

/** The work of reading, rooting or printing a number: about d log² d for d digits. */
export function stepsFor(digits: number): number {
  const log = 32 - Math.clz32(digits);
  return digits * log * log;
}
