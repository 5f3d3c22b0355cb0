import { ValueMap } from './value-map';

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
export function tally<T>(items: Iterable<T>): ValueMap<T, number> {
  const counts = new ValueMap<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
