import { add, Work, type Exact } from '@aoc/core';

/** A sum within the work limit. Counts can double with each card, and then their length makes additions slow. */
export function sumOfLongCounts(counts: Iterable<Exact>, limit: bigint): Exact {
  const work = new Work(limit, 'adding up ever longer counts of copies');
  let total: Exact = 0;
  // The total's length in 64-bit words, and the first value too large for them.
  let words = 1;
  let ceiling = 1n << 64n;
  for (const count of counts) {
    total = add(total, count);
    if (typeof total === 'number') continue;
    for (; total >= ceiling; words++) ceiling <<= 64n;
    work.spend(words);
  }
  return total;
}
