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
import { add, binarySearch, defineDay, minOf, NoAnswer, Work, workParameter } from '@aoc/core';
import { contains, intersect, range, shift, split, type Exact, type Params, type Range } from '@aoc/core';
import { readAlmanac, type Almanac, type CategoryMap, type Rule } from './almanac';
import { lookupSteps, mergeWithinLimit } from './general/work';

/** The index of the first rule that is not wholly below a value. */
function firstRuleFrom(value: Exact, { rules }: CategoryMap): number {
  return binarySearch(0, rules.length, (index) => value < (rules.at(index)?.end ?? Infinity));
}

export function ruleFor(value: Exact, map: CategoryMap): Rule | undefined {
  const rule = map.rules.at(firstRuleFrom(value, map));
  return rule && contains(rule, value) ? rule : undefined;
}

export const convert = (value: Exact, map: CategoryMap): Exact => add(value, ruleFor(value, map)?.shift ?? 0);

/** Cuts each range into pieces, from left to right, and gives where each piece lands. Some may be empty. */
export function* convertRanges(ranges: Iterable<Range<Exact>>, map: CategoryMap): Iterable<Range<Exact>> {
  for (let rest of ranges) {
    for (let index = firstRuleFrom(rest.start, map); ; index++) {
      const rule = map.rules.at(index);
      if (!rule || rule.start >= rest.end) break;
      yield split(rest, rule.start)[0];
      yield shift(intersect(rest, rule), rule.shift);
      rest = split(rest, rule.end)[1];
    }
    yield rest;
  }
}

export function* seedRanges(seeds: readonly number[]): Iterable<Range<Exact>> {
  if (seeds.length % 2 === 1)
    throw new NoAnswer('none', `the seeds do not form pairs: their count, ${seeds.length}, is odd`);
  for (let at = 0; at < seeds.length; at += 2) yield range(seeds[at], add(seeds[at], seeds[at + 1]));
}

function lowestOfSeeds({ seeds, chain }: Almanac, params: Params<'work'>): Exact {
  new Work(params.work, 'taking each seed through the maps').spend(seeds.length * lookupSteps(chain));
  return minOf(seeds, (seed) => chain.reduce(convert, seed));
}

function lowestOfRanges({ seeds, chain }: Almanac, params: Params<'work'>): Exact {
  const work = new Work(params.work, 'taking the ranges through the maps');
  let ranges = mergeWithinLimit(seedRanges(seeds), work);
  for (const map of chain.filter(({ rules }) => rules.length > 0))
    ranges = mergeWithinLimit(convertRanges(ranges, map), work);
  const [lowest] = ranges;
  if (!lowest) throw new NoAnswer('none', 'every range of seeds has length 0');
  return lowest.start;
}

export default defineDay({
  day: 5,
  title: 'If You Give A Seed A Fertilizer',
  pure: true,
  params: { work: workParameter(1_500_000_000) },
  parse: readAlmanac,
  part1: lowestOfSeeds,
  part2: lowestOfRanges,
});
