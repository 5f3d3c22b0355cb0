/**
 * Day 5: If You Give A Seed A Fertilizer.
 *
 * Part 2 has billions of seeds, but a map moves whole stretches of them alike. So carry ranges through the
 * maps, and cut a range only where a rule starts or ends:
 *
 *     range       [-----------------------)
 *     rules    [--- +50 ---)     [- -7 -)
 *     pieces      [- +50 --)[-0-)[- -7 -)[0)
 *
 * Pieces that overlap would each be cut again by the same rule of the next map, and so multiply. Merged
 * after every map, they grow by at most two per rule.
 */
import {
  add,
  binarySearch,
  chunks,
  contains,
  defineDay,
  intersect,
  isEmpty,
  merge,
  minOf,
  NoAnswer,
  range,
  shift,
  split,
  type Exact,
  type Range,
} from '@aoc/core';
import { readAlmanac, type Almanac, type CategoryMap, type Rule } from './almanac';

/** The index of the first rule that is not wholly below a value. */
function firstRuleFrom(value: Exact, rules: readonly Rule[]): number {
  return binarySearch(0, rules.length, (index) => value < rules[index].end);
}

export function ruleFor(value: Exact, { rules }: CategoryMap): Rule | undefined {
  const rule = rules.at(firstRuleFrom(value, rules));
  return rule && contains(rule, value) ? rule : undefined;
}

export const convert = (value: Exact, map: CategoryMap): Exact => add(value, ruleFor(value, map)?.shift ?? 0);

/** Cuts each range into pieces, from left to right, and gives where each piece lands. */
export function convertRanges(ranges: readonly Range<Exact>[], { rules }: CategoryMap): Range<Exact>[] {
  const landed: Range<Exact>[] = [];
  for (let rest of ranges) {
    for (let index = firstRuleFrom(rest.start, rules); index < rules.length; index++) {
      const rule = rules[index];
      if (rule.start >= rest.end) break;
      landed.push(split(rest, rule.start)[0], shift(intersect(rest, rule), rule.shift));
      rest = split(rest, rule.end)[1];
    }
    landed.push(rest);
  }
  return landed.filter((piece) => !isEmpty(piece));
}

export function seedRanges(seeds: readonly number[]): Range<Exact>[] {
  if (seeds.length % 2 === 1)
    throw new NoAnswer('none', `the seeds do not form pairs: their count, ${seeds.length}, is odd`);
  return merge(chunks(seeds, 2).map(([start, length]) => range(start, add(start, length))));
}

function lowestOfRanges({ seeds, chain }: Almanac): Exact {
  const locations = chain.reduce((ranges, map) => merge(convertRanges(ranges, map)), seedRanges(seeds));
  if (locations.length === 0) throw new NoAnswer('none', 'every range of seeds has length 0');
  return locations[0].start;
}

export default defineDay({
  day: 5,
  title: 'If You Give A Seed A Fertilizer',
  pure: true,
  parse: readAlmanac,
  part1: ({ seeds, chain }) => minOf(seeds, (seed) => chain.reduce(convert, seed)),
  part2: lowestOfRanges,
});
