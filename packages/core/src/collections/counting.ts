import type { KeyOption } from '../keys/content';
import { listOf } from './lists';
import { ValueMap } from './value-map';
import { ValueSet } from './value-set';

/** @example count([1, 5, 9], (value) => value > 2) // 2 */
export function count<T>(items: Iterable<T>, holds: (item: T) => boolean): number {
  let total = 0;
  for (const item of items) if (holds(item)) total++;
  return total;
}

/**
 * How often each item occurs, compared by content.
 * @example tally('abca').get('a') // 2
 */
// eslint-disable-next-line @typescript-eslint/unified-signatures -- as one, `hands.map(tally)` would not compile
export function tally<T>(items: Iterable<T>, options: KeyOption<T>): ValueMap<T, number>;
export function tally<T>(items: Iterable<T>): ValueMap<T, number>;
export function tally<T>(items: Iterable<T>, options?: KeyOption<T>): ValueMap<T, number> {
  const counts = new ValueMap<T, number>([], options);
  for (const item of items) counts.increase(item);
  return counts;
}

/**
 * The items in groups, by what a function makes of them. Its results are compared by content.
 * @example groupBy(['a', 'bb', 'c'], (word) => word.length).get(1) // ['a', 'c']
 */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): ValueMap<Key, T[]> {
  const groups = new ValueMap<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Up to this length, searching a list beats building a set of it. */
const SHORT_LIST = 64;

/**
 * The distinct items that two lists share, compared by content, in the order of the first.
 * @example shared([4, 1, 4, 2], [2, 4]) // [4, 2]
 */
export function shared<T>(first: Iterable<T>, second: Iterable<T>, options?: KeyOption<T>): T[] {
  const [ours, theirs] = [listOf(first), listOf(second)];
  if (ours.length > SHORT_LIST || options || ours.some((item) => typeof item === 'object')) {
    const unmatched = new ValueSet(theirs, options);
    return ours.filter((item) => unmatched.delete(item));
  }
  const found: T[] = [];
  for (const item of ours) if (theirs.includes(item) && !found.includes(item)) found.push(item);
  return found;
}
