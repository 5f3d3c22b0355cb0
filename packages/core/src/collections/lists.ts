import { showValue } from '../show-value';

/** The items as an array, which is not a copy if they are one already. */
export function listOf<T>(items: Iterable<T>): readonly T[] {
  return Array.isArray(items) ? items : [...items];
}

export function requireSize(size: number, least: number): void {
  if (!Number.isInteger(size) || size < least)
    throw new RangeError(`a size must be an integer, ${least} or more, not ${showValue(size)}`);
}

/** @example times(3, (index) => 2 * index) // [0, 2, 4] */
export function times<T>(count: number, make: (index: number) => T): T[] {
  if (!Number.isFinite(count))
    throw new RangeError(`a count must be a finite number, not ${showValue(count)}`);
  const items = new Array<T>(count > 0 ? Math.floor(count) : 0);
  for (let index = 0; index < items.length; index++) items[index] = make(index);
  return items;
}

/**
 * Each run of `size` neighbouring items.
 * @example windows([1, 2, 3], 2) // [[1, 2], [2, 3]]
 */
export function windows<T>(items: Iterable<T>, size: number): T[][] {
  requireSize(size, 1);
  const all = listOf(items);
  return times(all.length - size + 1, (start) => all.slice(start, start + size));
}

/**
 * The items, `size` at a time. The last chunk may be short.
 * @example chunks([1, 2, 3, 4, 5], 2) // [[1, 2], [3, 4], [5]]
 */
export function chunks<T>(items: Iterable<T>, size: number): T[][] {
  requireSize(size, 1);
  const all = listOf(items);
  return times(Math.ceil(all.length / size), (chunk) => all.slice(chunk * size, (chunk + 1) * size));
}

/**
 * Rows as columns. A short row adds nothing to the columns that it does not reach.
 * @example transpose(['ab', 'cd']) // [['a', 'c'], ['b', 'd']]
 */
export function transpose<T>(rows: Iterable<Iterable<T>>): T[][] {
  const columns: T[][] = [];
  for (const row of rows) {
    let x = 0;
    for (const item of row) (columns[x++] ??= []).push(item);
  }
  return columns;
}
