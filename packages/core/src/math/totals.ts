import { inKindOf, multiply, Sum, type Exact } from './exact';

/**
 * Adds up what each item is worth. The total is exact at any size, so it may be a BigInt.
 * @example sumOf(cards, (card) => card.points)
 */
export function sumOf<T>(items: Iterable<T>, valueOf: (item: T, index: number) => Exact): Exact {
  const total = new Sum();
  let index = 0;
  // Shared by all days, this loop meets every kind of iterator, so an array is much quicker by its indexes.
  if (Array.isArray(items))
    for (; index < items.length; index++) total.addExact(valueOf(items[index], index));
  else for (const item of items) total.addExact(valueOf(item, index++));
  return total.total;
}

/** @example productOf(['ab', 'cde'], (word) => word.length) // 6 */
export function productOf<T>(items: Iterable<T>, valueOf: (item: T, index: number) => Exact): Exact {
  return balancedProduct(Array.from(items, valueOf));
}

/** Multiplies halves of like length, where one factor after another would take quadratic time. */
function balancedProduct(factors: readonly Exact[], from = 0, to = factors.length): Exact {
  if (to - from <= 1) return to > from ? factors[from] : 1;
  const middle = (from + to) >> 1;
  return multiply(balancedProduct(factors, from, middle), balancedProduct(factors, middle, to));
}

/**
 * The sum of numbers, as a number to go on with. Past 2^53 it throws rather than round; `sumOf` has no limit.
 * @example sum([1, 2, 3]) // 6
 */
export function sum(values: Iterable<number>): number {
  return Number(inKindOf(0, sumOf(values, Number)));
}

/** @example product([2, 3, 4]) // 24 */
export function product(values: Iterable<number>): number {
  return Number(inKindOf(0, productOf(values, Number)));
}
