import { chunks, sumOf } from '@aoc/core';
import { defineGenerator, joinLines, scaledCount, times, type Random } from '@aoc/core/generate';
import { CATEGORIES, writeDraft, type Rule } from './draft';
import shrinker from './shrink';

function cutPoints(random: Random, count: number, top: number): number[] {
  return random.distinct(count, () => random.integer(1, top - 1)).sort((a, b) => a - b);
}

/** A real map cuts a stretch into pieces and shuffles them, so no two values land on one. */
function shufflingMap(random: Random, count: number, top: number): Rule[] {
  const cuts = cutPoints(random, count + 1, top);
  if (random.chance(0.7)) cuts[0] = 0;
  if (random.chance(0.5)) cuts[count] = top;
  let destination = cuts[0];
  const order = random.shuffled(times(count, (piece) => piece));
  if (order.every((piece, index) => piece === index)) order.reverse();
  const rules = order.map((piece): Rule => {
    const length = cuts[piece + 1] - cuts[piece];
    destination += length;
    return [destination - length, cuts[piece], length];
  });
  return random.shuffled(rules);
}

/** Most real maps shuffle two stretches, and leave a gap between them. */
function mapWithGap(random: Random, count: number, top: number): Rule[] {
  const gapStart = random.integer(top / 4, top / 2);
  const gapEnd = gapStart + random.integer(1, top / 4);
  const upper = shufflingMap(random, count >> 1, top - gapEnd).map(([destination, source, length]): Rule => [
    destination + gapEnd,
    source + gapEnd,
    length,
  ]);
  return random.shuffled([...shufflingMap(random, count - upper.length, gapStart), ...upper]);
}

function origin(value: number, rules: Rule[]): number {
  const rule = rules.find(([destination, , length]) => destination <= value && value < destination + length);
  return rule ? value - rule[0] + rule[1] : value;
}

/** Ranges that are apart, and miss one seed: a lowest location of 0 would let many wrong programs pass. */
function seedPairs(random: Random, count: number, top: number, missed: number): number[] {
  for (;;) {
    const cuts = cutPoints(random, 2 * count, top);
    // Now and then a range stops just short of that seed, which catches an end that is off by one.
    const before = cuts.findLastIndex((cut) => cut <= missed);
    if (before % 2 === 1 && random.chance(0.3)) cuts[before] = missed;
    const pairs = times(count, (pair) => [cuts[2 * pair], cuts[2 * pair + 1] - cuts[2 * pair]]);
    if (pairs.every(([start, length]) => missed < start || missed >= start + length))
      return random.shuffled(pairs).flat();
  }
}

/** Sources with and without gaps, some empty, sent to places that may overlap. */
function trickyMap(random: Random, blowUp: (value: number) => number): Rule[] {
  const rules: Rule[] = [];
  let free = 0;
  for (let left = random.integer(0, 4), next = random.integer(0, 8); left > 0 && next <= 30; left--) {
    const length = random.integer(0, 9);
    const source = Math.max(free, blowUp(next));
    if (source > Number.MAX_SAFE_INTEGER) break;
    rules.push([blowUp(random.integer(0, 30)), source, blowUp(length)]);
    free = source + rules[rules.length - 1][2];
    next += length + random.pick([0, 0, 1, 4]);
  }
  return random.shuffled(rules);
}

function section(from: string, to: string, rules: Rule[]): string {
  return joinLines([`${from}-to-${to} map:`, ...rules.map((rule) => rule.join(' '))]);
}

const almanac = (seeds: number[], sections: string[]): string =>
  [`seeds: ${seeds.join(' ')}\n`, ...sections].join('\n');

function withGaps(random: Random): string {
  const maps = times(7, () => mapWithGap(random, random.integer(10, 46), 2 ** 32));
  return joinLines(writeDraft({ seeds: seedPairs(random, 10, 2 ** 32, maps.reduceRight(origin, 0)), maps }));
}

const seedsAtLevel = (level: number): number => 100 << (2 * (level - 1));

/** Few rules and ranges at every level: only the numbers grow. */
function gradedAlmanac(random: Random, level: number): string {
  const wanted = seedsAtLevel(level);
  const top = 2 * wanted;
  for (;;) {
    const maps = times(7, () => mapWithGap(random, random.integer(4, 8), top));
    const seeds = seedPairs(random, 4, top, maps.reduceRight(origin, 0));
    const seedCount = Number(sumOf(chunks(seeds, 2), ([, length]) => length));
    const lines = writeDraft({ seeds, maps });
    if (Math.abs(seedCount - wanted) < wanted / 5 && shrinker.isTypical(lines)) return joinLines(lines);
  }
}

export default defineGenerator({
  rare: [withGaps],
  graded: {
    levels: 10,
    make: gradedAlmanac,
    describe: (level) => `about ${seedsAtLevel(level).toLocaleString('en')} seeds in their ranges`,
  },
  scales: { min: 0.05, max: 100, why: 'the seven maps need that much room' },

  typical(random, scale) {
    // The smallest inputs have small numbers too, so that they can be followed by eye.
    const top = scale < 0.1 ? 100 : 2 ** 32;
    const maps = times(7, () => shufflingMap(random, scaledCount(random.integer(10, 46), scale, 2), top));
    const seeds = seedPairs(random, scaledCount(10, scale, 2), top, maps.reduceRight(origin, 0));
    return almanac(
      seeds,
      maps.map((rules, index) => section(CATEGORIES[index], CATEGORIES[index + 1], rules)),
    );
  },

  tricky(random) {
    // Values from 0 to 30, or the same spread out up to 2^53, where a start and a length add up to more.
    const unit = random.chance(0.25) ? Math.floor(Number.MAX_SAFE_INTEGER / 30) - 1 : 1;
    const blowUp = (value: number): number => value * unit + (unit > 1 ? random.integer(0, 2) : 0);
    const names = [
      'seed',
      ...random.shuffled(CATEGORIES.slice(1, -1)).slice(0, random.integer(0, 4)),
      'location',
    ];
    const sections = names.slice(1).map((to, index) => section(names[index], to, trickyMap(random, blowUp)));
    if (random.chance(0.1))
      sections.push(section(random.pick(['location', 'moon']), 'seed', trickyMap(random, blowUp)));
    const seeds = times(random.pick([1, 2, 2, 2, 2, 4, 4, 4, 6, 6]), () =>
      random.chance(0.08) ? 0 : blowUp(random.integer(0, 30)),
    );
    return almanac(seeds, random.shuffled(sections));
  },
});
