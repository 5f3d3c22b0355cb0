import { add, multiply, safeNumber, Sum, type Exact } from './exact';

/**
 * Adds up what each item is worth. The total is exact at any size, so it may be a BigInt.
 * @example sumOf(cards, (card) => card.points)
 */
export function sumOf<T>(items: Iterable<T>, valueOf: (item: T, index: number) => Exact): Exact {
  const total = new Sum();
  let index = 0;
  // Shared by all days, this loop meets every kind of iterator, so an array is much quicker by its indexes.
  if (Array.isArray(items)) for (; index < items.length; index++) total.add(valueOf(items[index], index));
  else for (const item of items) total.add(valueOf(item, index++));
  return total.total;
}

/** @example productOf(['ab', 'cde'], (word) => word.length) // 6 */
export function productOf<T>(items: Iterable<T>, valueOf: (item: T, index: number) => Exact): Exact {
  return balancedProduct([...items].map((item, index) => valueOf(item, index)));
}

/** Multiplies halves of like length, where one factor after another would take quadratic time. */
function balancedProduct(factors: readonly Exact[], from = 0, to = factors.length): Exact {
  if (to - from <= 1) return to > from ? multiply(factors[from], 1) : 1;
  const middle = (from + to) >> 1;
  return multiply(balancedProduct(factors, from, middle), balancedProduct(factors, middle, to));
}

/**
 * The sum of numbers, as a number to go on with. Past 2^53 it throws rather than round; `sumOf` has no limit.
 * @example sum([1, 2, 3]) // 6
 */
export function sum(values: Iterable<number>): number;
export function sum(values: Iterable<number>, valueOf?: unknown): number {
  if (typeof valueOf === 'function') throw new TypeError('sum takes no function; sumOf does');
  return total(values, 0, add, (a, b) => a + b);
}

/** @example product([2, 3, 4]) // 24 */
export function product(values: Iterable<number>): number;
export function product(values: Iterable<number>, valueOf?: unknown): number {
  if (typeof valueOf === 'function') throw new TypeError('product takes no function; productOf does');
  return total(values, 1, multiply, (a, b) => a * b);
}

/** Exact for integers. Once there is a fraction, it is JavaScript's own arithmetic. */
function total(
  values: Iterable<number>,
  first: Exact,
  exactly: (a: Exact, b: Exact) => Exact,
  withFractions: (a: number, b: number) => number,
): number {
  const isFraction = (value: Exact): boolean => Number.isFinite(value) && !Number.isInteger(value);
  const toNumber = (value: Exact): number => (isFraction(value) ? Number(value) : safeNumber(value));
  let result = first;
  for (const value of values)
    result =
      isFraction(result) || isFraction(value)
        ? withFractions(toNumber(result), toNumber(value))
        : exactly(result, value);
  return toNumber(result);
}
