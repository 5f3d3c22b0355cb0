/**
 * A real map is one-to-one, and programs that search backwards from the locations rely on that. So no move
 * simply drops a rule: a map is made idle, or its rules are joined and their destinations laid out afresh.
 */
import { chunks, maxOf, sortedBy } from '@aoc/core';
import { runDay } from '@aoc/core/run';
import {
  stretches,
  defineShrinker,
  dropLines,
  smallerValues,
  withoutStretches,
  type Lines,
  type ModelMove,
} from '@aoc/core/shrink';
import type { Almanac } from '../src/almanac';
import day from '../src/index';
import { draftOf, writeDraft, type Draft, type Rule } from './draft';
import { wayOf } from './trace';

type Pair = readonly [start: number, length: number];

const TOP = 2 ** 32;

function pairsOf(seeds: readonly number[]): Pair[] {
  return chunks(seeds, 2).map(([start, length = 1]) => [start, length]);
}

/** The starts and ends of what the ranges cover, or nothing if one is empty, too high or overlaps another. */
function outline(ranges: readonly Pair[]): string | undefined {
  const edges: number[] = [];
  for (const [start, length] of sortedBy(ranges, ([start]) => start)) {
    const reached = edges.at(-1) ?? -1;
    if (length === 0 || start < reached || start + length > TOP) return undefined;
    if (start === reached) edges.pop();
    else edges.push(start);
    edges.push(start + length);
  }
  return edges.join();
}

function isOneToOne(rules: readonly Rule[]): boolean {
  const sources = outline(rules.map(([, source, length]) => [source, length]));
  return (
    sources !== undefined &&
    sources === outline(rules.map(([destination, , length]) => [destination, length]))
  );
}

/** No real seed passes through 0, and no real answer is 0, so a program may let 0 stand for "none". */
function avoidsZero(lines: Lines, almanac: Almanac): boolean {
  return (
    almanac.seeds.every((seed) => !wayOf(seed, almanac).includes(0)) &&
    runDay(day, lines.join('\n')).part2 !== '0'
  );
}

function isTypical(lines: Lines, almanac: Almanac): boolean {
  const draft = draftOf(almanac);
  return (
    writeDraft(draft).join('\n') === lines.join('\n') &&
    outline(pairsOf(draft.seeds)) !== undefined &&
    draft.maps.every(isOneToOne) &&
    avoidsZero(lines, almanac)
  );
}

/** Stretches each rule to the next source, or to `end`, and packs the destinations in their old order. */
function laidOut(rules: readonly Rule[], end: number): Rule[] {
  const sources = sortedBy(
    rules.map(([, source]) => source),
    Number,
  );
  const laid = rules.map(([destination, source]): Rule => [
    destination,
    source,
    (sources[sources.indexOf(source) + 1] ?? end) - source,
  ]);
  let next = sources[0];
  for (const rule of sortedBy(laid, ([destination]) => destination)) {
    rule[0] = next;
    next += rule[2];
  }
  return laid;
}

const endOf = (rules: readonly Rule[]): number => maxOf(rules, ([, source, length]) => source + length);

/** The rules in groups, with a gap between the sources of one group and those of the next. */
function blocksOf(rules: readonly Rule[]): Rule[][] {
  const blocks: Rule[][] = [];
  let end = -1;
  for (const rule of sortedBy(rules, ([, source]) => source)) {
    if (rule[1] > end) blocks.push([]);
    blocks[blocks.length - 1].push(rule);
    end = rule[1] + rule[2];
  }
  // Their order in the file stays, as a program may depend on it.
  return blocks.map((block) => rules.filter((rule) => block.includes(rule)));
}

function* withoutSeeds(draft: Draft): Iterable<Draft> {
  for (const pairs of withoutStretches(pairsOf(draft.seeds))) yield { ...draft, seeds: pairs.flat() };
}

function* withIdleMaps(draft: Draft): Iterable<Draft> {
  for (const [start, end] of stretches(draft.maps.length))
    yield { ...draft, maps: draft.maps.map((rules, index) => (index >= start && index < end ? [] : rules)) };
}

/** Makes the first map that moves anything idle, and starts from where it takes the seeds, or a piece of their ranges. */
function* pastFirstMap({ seeds, maps }: Draft): Iterable<Draft> {
  const first = maps.findIndex((rules) => rules.length > 0);
  if (first < 0) return;
  const rest = maps.with(first, []);
  const moved = (value: number): number => {
    const rule = maps[first].find(([, source, length]) => source <= value && value < source + length);
    return rule ? value - rule[1] + rule[0] : value;
  };
  const edges = sortedBy(
    maps[first].flatMap(([, source, length]) => [source, source + length]),
    Number,
  );
  const pieces = pairsOf(seeds).flatMap(([start, length]) => {
    const cuts = [
      ...new Set([start, ...edges.filter((edge) => edge > start && edge < start + length), start + length]),
    ];
    return cuts.slice(1).map((end, index) => [moved(cuts[index]), end - cuts[index]]);
  });
  for (const piece of pieces) yield { seeds: piece, maps: rest };
  yield { seeds: seeds.map(moved), maps: rest };
}

function* withJoinedRules(draft: Draft): Iterable<Draft> {
  for (const [index, rules] of draft.maps.entries()) {
    const withBlocks = (blocks: Rule[][]): Draft => ({
      ...draft,
      maps: draft.maps.with(index, blocks.flat()),
    });
    const blocks = blocksOf(rules);
    for (const kept of withoutStretches(blocks)) yield withBlocks(kept);
    for (const [at, block] of blocks.entries())
      for (const kept of withoutStretches(block, 2))
        yield withBlocks(blocks.with(at, laidOut(kept, endOf(block))));
  }
}

/** Replaces each end of a range by a small multiple of its rank, which keeps their order. */
function* compressed({ seeds, maps }: Draft): Iterable<Draft> {
  const ranges = [...pairsOf(seeds), ...maps.flat().map(([, source, length]): Pair => [source, length])];
  const edges = sortedBy(new Set(ranges.flatMap(([start, length]) => [start, start + length])), Number);
  const ranks = new Map(edges.map((edge, rank) => [edge, rank + 1]));
  for (const spacing of [1, 2, 10]) {
    const small = (value: number): number => (ranks.get(value) ?? 0) * spacing;
    yield {
      seeds: pairsOf(seeds).flatMap(([start, length]) => [
        small(start),
        small(start + length) - small(start),
      ]),
      maps: maps.map((rules) =>
        blocksOf(rules).flatMap((block) =>
          laidOut(
            block.map(([destination, source, length]) => [destination, small(source), length]),
            small(endOf(block)),
          ),
        ),
      ),
    };
  }
}

/** Each range of seeds keeps only its start, or only its end. */
function* withShorterRanges(draft: Draft): Iterable<Draft> {
  for (const [pair, [start, length]] of pairsOf(draft.seeds).entries()) {
    for (const shorter of smallerValues(BigInt(length)).map(Number)) {
      for (const from of [start, start + length - shorter])
        yield { ...draft, seeds: draft.seeds.toSpliced(2 * pair, 2, from, shorter) };
    }
  }
}

function onDraft(move: (draft: Draft) => Iterable<Draft>): ModelMove<Almanac> {
  return function* (_, almanac) {
    for (const draft of move(draftOf(almanac))) yield writeDraft(draft);
  };
}

/** An almanac of another form has no promise to keep, and may lose any line. */
const dropUntypicalLines: ModelMove<Almanac> = (lines, almanac) =>
  isTypical(lines, almanac) ? [] : dropLines(lines);

export default defineShrinker(day, {
  isTypical,
  moves: [
    ...[withoutSeeds, withIdleMaps, pastFirstMap, withJoinedRules, compressed, withShorterRanges].map(
      onDraft,
    ),
    dropUntypicalLines,
  ],
  hint: 'Neighbouring seeds nearly always stay neighbours. Where can a map part them, and how much of a range must you keep to know all of it?',
});
