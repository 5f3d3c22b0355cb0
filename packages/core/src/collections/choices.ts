/** The ways to choose and to order items. Each is made only when a loop asks for it. */
import { listOf, requireSize } from './lists';

/**
 * Every way to choose two items, in their order.
 * @example [...pairs('abc')] // [['a', 'b'], ['a', 'c'], ['b', 'c']]
 */
export function* pairs<T>(items: Iterable<T>): Generator<[T, T]> {
  const all = listOf(items);
  for (let first = 0; first < all.length; first++)
    for (let second = first + 1; second < all.length; second++) yield [all[first], all[second]];
}

/**
 * Every way to choose `size` items, in their order.
 * @example [...combinations([1, 2, 3, 4], 3)] // [[1, 2, 3], [1, 2, 4], [1, 3, 4], [2, 3, 4]]
 */
export function combinations<T>(items: Iterable<T>, size: number): Generator<T[]> {
  requireSize(size, 0);
  const all = listOf(items);
  function* extend(chosen: T[], from: number): Generator<T[]> {
    if (chosen.length === size) return yield chosen;
    for (let next = from; next + size - chosen.length <= all.length; next++)
      yield* extend([...chosen, all[next]], next + 1);
  }
  return extend([], 0);
}

/**
 * Every order of the items, or of `size` of them. Items count by their position, so equal ones repeat an order.
 * @example [...permutations('abc', 2)].map((order) => order.join('')) // ['ab', 'ac', 'ba', 'bc', 'ca', 'cb']
 */
export function permutations<T>(items: Iterable<T>, size?: number): Generator<T[]> {
  const all = listOf(items);
  requireSize((size ??= all.length), 0);
  function* extend(chosen: T[], left: readonly T[]): Generator<T[]> {
    if (chosen.length === size) return yield chosen;
    for (let next = 0; next < left.length; next++)
      yield* extend([...chosen, left[next]], left.toSpliced(next, 1));
  }
  return extend([], size > all.length ? [] : all);
}
