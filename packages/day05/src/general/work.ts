/** Very many seeds through very many maps take quadratic time. A step of work is one comparison in a sort. */
import { isEmpty, merge, sum, type Exact, type Range, type Work } from '@aoc/core';
import type { CategoryMap } from '../almanac';
import { ManyRanges } from './many-ranges';

/** Setting up a list of ranges costs this many steps, however short it is. */
const STEPS_PER_LIST = 200;
/** A comparison in a search costs more, as it jumps about in memory. */
const STEPS_PER_PROBE = 6;
/** Past this, bare numbers sort far faster than records. */
const MOST_RANGES_AS_RECORDS = 1024;

const bitLength = (count: number): number => 32 - Math.clz32(count);

/** The steps that take one value through all the maps. */
export function lookupSteps(chain: readonly CategoryMap[]): number {
  return sum(chain.map(({ rules }) => 1 + STEPS_PER_PROBE * bitLength(rules.length)));
}

/** Core's `merge`, for any number of ranges. The result can be passed over only once. */
export function mergeWithinLimit(ranges: Iterable<Range<Exact>>, work: Work): Iterable<Range<Exact>> {
  let list: Range<Exact>[] | ManyRanges = [];
  let count = 0;
  for (const one of ranges) {
    if (isEmpty(one)) continue;
    list.push(one);
    if (++count > MOST_RANGES_AS_RECORDS && Array.isArray(list)) list = new ManyRanges(list);
  }
  work.spend(STEPS_PER_LIST + 2 * count * bitLength(count));
  return Array.isArray(list) ? merge(list) : list.merged();
}
