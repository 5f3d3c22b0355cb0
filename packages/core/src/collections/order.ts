import { isNumeric } from '../math/exact';
import { showValue } from '../show-value';
import { listOf, times } from './lists';

type Key = number | bigint | string;

/**
 * A copy in rising order of a key. Items with equal keys keep their order.
 * @example sortedBy(['ccc', 'a', 'bb'], (word) => word.length) // ['a', 'bb', 'ccc']
 */
export function sortedBy<T>(items: Iterable<T>, keyOf: (item: T) => Key): T[] {
  const list = listOf(items);
  const keys = times(list.length, (index) => keyOf(list[index]));
  const order = radixOrder(keys) ?? list.map((_, index) => index).sort((a, b) => compare(keys[a], keys[b]));
  return times(list.length, (rank) => list[order[rank]]);
}

/** For fewer items than this, setting up a radix sort costs more than it saves. */
const FEWEST_FOR_RADIX = 64;

/** For 32-bit integer keys, a radix sort: one counting sort for each byte that the keys use, the lowest first. */
function radixOrder(keys: readonly Key[]): Int32Array | undefined {
  const count = keys.length;
  if (count < FEWEST_FOR_RADIX) return undefined;
  const unsigned = new Int32Array(count);
  let [order, sorted] = [new Int32Array(count), new Int32Array(count)];
  let differingBits = 0;
  for (let index = 0; index < count; index++) {
    const key = keys[index];
    if (typeof key !== 'number' || (key | 0) !== key) return undefined;
    unsigned[index] = key ^ (1 << 31);
    differingBits |= unsigned[index] ^ unsigned[0];
    order[index] = index;
  }
  const nextSlot = new Int32Array(257);
  for (let shift = 0; shift < 32; shift += 8) {
    if (((differingBits >>> shift) & 255) === 0) continue;
    nextSlot.fill(0);
    for (let index = 0; index < count; index++) nextSlot[((unsigned[index] >>> shift) & 255) + 1]++;
    for (let byte = 1; byte < 256; byte++) nextSlot[byte] += nextSlot[byte - 1];
    for (let rank = 0; rank < count; rank++)
      sorted[nextSlot[(unsigned[order[rank]] >>> shift) & 255]++] = order[rank];
    [order, sorted] = [sorted, order];
  }
  return order;
}

/**
 * For `sort`, on numbers, BigInts or strings.
 * @example [10n, 9].sort(compare) // [9, 10n]
 */
export function compare(a: Key, b: Key): number {
  if (typeof a === 'string' ? typeof b !== 'string' : !isNumeric(a) || !isNumeric(b))
    throw new TypeError(`cannot order ${showValue(a)} and ${showValue(b)}; give two numbers or two strings`);
  return a < b ? -1 : a > b ? 1 : 0;
}

/**
 * The least value that the items give, of any number of them. There must be one.
 * @example minOf(points, ({ x }) => x)
 */
export function minOf<T, Value extends Key>(items: Iterable<T>, valueOf: (item: T) => Value): Value {
  return extreme(items, valueOf, -1).value;
}

/** @example maxOf(['a', 'bb'], (word) => word.length) // 2 */
export function maxOf<T, Value extends Key>(items: Iterable<T>, valueOf: (item: T) => Value): Value {
  return extreme(items, valueOf, 1).value;
}

/**
 * The first item that gives the least value. There must be one.
 * @example minBy(['bb', 'a', 'c'], (word) => word.length) // 'a'
 */
export function minBy<T>(items: Iterable<T>, valueOf: (item: T) => Key): T {
  return extreme(items, valueOf, -1).item;
}

/** @example maxBy(['a', 'bb'], (word) => word.length) // 'bb' */
export function maxBy<T>(items: Iterable<T>, valueOf: (item: T) => Key): T {
  return extreme(items, valueOf, 1).item;
}

function extreme<T, Value extends Key>(
  items: Iterable<T>,
  valueOf: (item: T) => Value,
  sign: number,
): { item: T; value: Value } {
  let best: { item: T; value: Value } | undefined;
  for (const item of items) {
    const value = valueOf(item);
    best ??= { item, value };
    if (compare(value, best.value) === sign) best = { item, value };
  }
  if (!best) throw new RangeError('an empty list has no least or greatest value');
  return best;
}
