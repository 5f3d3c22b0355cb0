/** @example times(3, (index) => 2 * index) // [0, 2, 4] */
export function times<T>(count: number, make: (index: number) => T): T[] {
  const items = new Array<T>(count > 0 ? Math.floor(count) : 0);
  for (let index = 0; index < items.length; index++) items[index] = make(index);
  return items;
}

/**
 * Every way to choose two items, in their order.
 * @example [...pairs('abc')] // [['a', 'b'], ['a', 'c'], ['b', 'c']]
 */
export function* pairs<T>(items: ArrayLike<T>): Generator<[T, T]> {
  for (let first = 0; first < items.length; first++)
    for (let second = first + 1; second < items.length; second++) yield [items[first], items[second]];
}

/**
 * Every way to choose `size` items, in their order.
 * @example [...combinations([1, 2, 3, 4], 3)] // [[1, 2, 3], [1, 2, 4], [1, 3, 4], [2, 3, 4]]
 */
export function combinations<T>(items: ArrayLike<T>, size: number): Generator<T[]> {
  function* extend(chosen: T[], from: number): Generator<T[]> {
    if (chosen.length === size) return yield chosen;
    for (let next = from; next + size - chosen.length <= items.length; next++)
      yield* extend([...chosen, items[next]], next + 1);
  }
  return extend([], 0);
}

/**
 * Each run of `size` neighbouring items.
 * @example windows([1, 2, 3], 2) // [[1, 2], [2, 3]]
 */
export function windows<T>(items: Iterable<T>, size: number): T[][] {
  const all = [...items];
  return times(all.length - size + 1, (start) => all.slice(start, start + size));
}

/**
 * The items, `size` at a time. The last chunk may be short.
 * @example chunks([1, 2, 3, 4, 5], 2) // [[1, 2], [3, 4], [5]]
 */
export function chunks<T>(items: Iterable<T>, size: number): T[][] {
  if (!(size >= 1)) throw new RangeError(`a chunk must hold at least one item, not ${size}`);
  const all = [...items];
  return times(Math.ceil(all.length / size), (chunk) => all.slice(chunk * size, (chunk + 1) * size));
}

/**
 * Rows as columns. A short row adds nothing to the columns that it does not reach.
 * @example transpose(['ab', 'cd']) // [['a', 'c'], ['b', 'd']]
 */
export function transpose<T>(rows: readonly ArrayLike<T>[]): T[][] {
  const columns: T[][] = [];
  for (const row of rows) for (let x = 0; x < row.length; x++) (columns[x] ??= []).push(row[x]);
  return columns;
}

/** Up to this length, searching a list beats building a set of it. */
const SHORT_LIST = 64;

/**
 * The distinct numbers or strings that two lists share, in the order of the first.
 * @example shared([4, 1, 4, 2], [2, 4]) // [4, 2]
 */
export function shared<T extends number | bigint | string>(first: readonly T[], second: readonly T[]): T[] {
  if (first.length <= SHORT_LIST) {
    const found: T[] = [];
    for (const item of first) if (second.includes(item) && !found.includes(item)) found.push(item);
    return found;
  }
  // The set is of the shorter list, as the engine limits a set's size.
  const unmatched = new Set(second.length <= first.length ? second : shared(second, first));
  return first.filter((item) => unmatched.delete(item));
}
