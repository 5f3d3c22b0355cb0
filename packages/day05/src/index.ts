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
  defineDay,
  intersect,
  NoAnswer,
  split,
  Work,
  workParameter,
  type Exact,
  type Params,
  type Range,
} from '@aoc/core';
import { parseAlmanac, type Almanac, type CategoryMap } from './almanac';
import { positionOf, valueAt } from './position';
import { RangeList } from './range-list';
import type { Rules } from './rules';

/** A step is one comparison in a sort. Setting up a list of ranges costs this many, however short it is. */
const STEPS_PER_LIST = 200;
/** A comparison in a search costs more, as it jumps about in memory. */
const STEPS_PER_PROBE = 6;

const bitLength = (count: number): number => 32 - Math.clz32(count);

function searchSteps({ first, end }: CategoryMap): number {
  return 1 + STEPS_PER_PROBE * bitLength(end - first);
}

function mergeSteps(ranges: number): number {
  return STEPS_PER_LIST + 2 * ranges * bitLength(ranges);
}

export function convert(position: number, rules: Rules, { first, end }: CategoryMap): number {
  const rule = rules.lastStartingBy(position, first, end);
  return rule >= first && position < rules.ends[rule] ? position + rules.shifts[rule] : position;
}

function lowestOfSeeds({ seeds, rules, chain }: Almanac, params: Params<'work'>): Exact {
  const stepsPerSeed = chain.reduce((steps, map) => steps + searchSteps(map), 0);
  new Work(params.work, 'taking each seed through the maps').spend(seeds.length * stepsPerSeed);
  let lowest = Number.MAX_SAFE_INTEGER;
  for (let seed = 0; seed < seeds.length; seed++) {
    let position = positionOf(seeds[seed]);
    for (let map = 0; map < chain.length; map++) position = convert(position, rules, chain[map]);
    lowest = Math.min(lowest, position);
  }
  return valueAt(lowest);
}

/** Cuts a range along a map's rules, from left to right, and adds each piece where it lands. */
export function convertRange(
  range: Range,
  rules: Rules,
  { first, end }: CategoryMap,
  pieces: Pick<RangeList, 'add'>,
): void {
  let rest = range;
  let rule = Math.max(first, rules.lastStartingBy(range.start, first, end));
  for (; rule < end && rules.starts[rule] < range.end; rule++) {
    const source = { start: rules.starts[rule], end: rules.ends[rule] };
    pieces.add(split(rest, source.start)[0], 0);
    pieces.add(intersect(rest, source), rules.shifts[rule]);
    rest = split(rest, source.end)[1];
  }
  pieces.add(rest, 0);
}

function convertRanges(ranges: RangeList, rules: Rules, map: CategoryMap, work: Work): RangeList {
  if (map.first === map.end) return ranges;
  // Merged ranges are apart, so each edge of a rule cuts at most one of them.
  const pieces = new RangeList(ranges.count + 2 * (map.end - map.first));
  for (let index = 0; index < ranges.count; index++) convertRange(ranges.at(index), rules, map, pieces);
  work.spend(mergeSteps(pieces.count));
  return pieces.merge();
}

export function seedRanges(seeds: Float64Array, work: Work): RangeList {
  if (seeds.length % 2 === 1) {
    throw new NoAnswer('none', `the seeds do not form pairs: their count, ${seeds.length}, is odd`);
  }
  work.spend(mergeSteps(seeds.length / 2));
  const ranges = new RangeList(seeds.length / 2);
  for (let index = 0; index < seeds.length; index += 2) {
    const start = positionOf(seeds[index]);
    ranges.add({ start, end: start + seeds[index + 1] }, 0);
  }
  if (ranges.count === 0) throw new NoAnswer('none', 'every range of seeds has length 0');
  return ranges.merge();
}

function lowestOfRanges({ seeds, rules, chain }: Almanac, params: Params<'work'>): Exact {
  const work = new Work(params.work, 'taking the ranges through the maps');
  let ranges = seedRanges(seeds, work);
  for (const map of chain) ranges = convertRanges(ranges, rules, map, work);
  return valueAt(ranges.at(0).start);
}

export default defineDay({
  day: 5,
  title: 'If You Give A Seed A Fertilizer',
  params: { work: workParameter(1_500_000_000) },
  parse: parseAlmanac,
  part1: lowestOfSeeds,
  part2: lowestOfRanges,
});
