/** Arithmetic that stays quick on numbers of millions of digits. */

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
