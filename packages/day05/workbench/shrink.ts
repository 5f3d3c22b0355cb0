/**
 * A real map is one-to-one, and programs that search backwards from the locations rely on that. So no move
 * simply drops a rule: a map is emptied, or its rules are joined and their destinations laid out afresh.
 */
import {
  chunks,
  defineShrinker,
  dropLines,
  smallerValues,
  withoutChunks,
  type Lines,
  type Move,
} from '@aoc/core/shrink';
import { readDraft, writeDraft, type Draft, type Rule } from './draft';

type Pair = readonly [start: number, length: number];

const TOP = 2 ** 32;

function pairsOf(seeds: readonly number[]): Pair[] {
  return Array.from({ length: seeds.length >> 1 }, (_, pair) => [seeds[2 * pair], seeds[2 * pair + 1]]);
}

/** The starts and ends of what the ranges cover, or nothing if one is empty, too high or overlaps another. */
function outline(ranges: readonly Pair[]): string | undefined {
  const edges: number[] = [];
  for (const [start, length] of ranges.toSorted(([a], [b]) => a - b)) {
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

function isTypical(lines: Lines): boolean {
  const draft = readDraft(lines);
  return (
    writeDraft(draft).join('\n') === lines.join('\n') &&
    outline(pairsOf(draft.seeds)) !== undefined &&
    draft.maps.every(isOneToOne)
  );
}

/** Stretches each rule to the next source, or to `end`, and packs the destinations in their old order. */
function laidOut(rules: readonly Rule[], end: number): Rule[] {
  const sources = rules.map(([, source]) => source).sort((a, b) => a - b);
  const laid = rules.map(([destination, source]): Rule => [
    destination,
    source,
    (sources[sources.indexOf(source) + 1] ?? end) - source,
  ]);
  let next = sources[0];
  for (const rule of laid.toSorted(([a], [b]) => a - b)) {
    rule[0] = next;
    next += rule[2];
  }
  return laid;
}

const endOf = (rules: readonly Rule[]): number =>
  rules.reduce((end, [, source, length]) => Math.max(end, source + length), 0);

function* withoutSeeds(draft: Draft): Iterable<Draft> {
  for (const pairs of withoutChunks(pairsOf(draft.seeds))) yield { ...draft, seeds: pairs.flat() };
}

function* withEmptyMaps(draft: Draft): Iterable<Draft> {
  for (const [start, end] of chunks(draft.maps.length))
    yield { ...draft, maps: draft.maps.map((rules, index) => (index >= start && index < end ? [] : rules)) };
}

/** Empties the first map that has rules, and starts from where it takes the seeds, or a piece of their ranges. */
function* pastFirstMap({ seeds, maps }: Draft): Iterable<Draft> {
  const first = maps.findIndex((rules) => rules.length > 0);
  if (first < 0) return;
  const rest = maps.with(first, []);
  const moved = (value: number): number => {
    const rule = maps[first].find(([, source, length]) => source <= value && value < source + length);
    return rule ? value - rule[1] + rule[0] : value;
  };
  const edges = maps[first].flatMap(([, source, length]) => [source, source + length]).sort((a, b) => a - b);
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
    for (const kept of withoutChunks(rules, 2))
      yield { ...draft, maps: draft.maps.with(index, laidOut(kept, endOf(rules))) };
  }
}

/** Replaces each end of a range by a small multiple of its rank, which keeps their order. */
function* compressed({ seeds, maps }: Draft): Iterable<Draft> {
  const ranges = [...pairsOf(seeds), ...maps.flat().map(([, source, length]): Pair => [source, length])];
  const edges = [...new Set(ranges.flatMap(([start, length]) => [start, start + length]))].sort(
    (a, b) => a - b,
  );
  const ranks = new Map(edges.map((edge, rank) => [edge, rank + 1]));
  for (const spacing of [1, 2, 10]) {
    const small = (value: number): number => (ranks.get(value) ?? 0) * spacing;
    yield {
      seeds: pairsOf(seeds).flatMap(([start, length]) => [
        small(start),
        small(start + length) - small(start),
      ]),
      maps: maps.map((rules) =>
        laidOut(
          rules.map(([destination, source, length]) => [destination, small(source), length]),
          small(endOf(rules)),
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

function onDraft(move: (draft: Draft) => Iterable<Draft>): Move {
  return function* (lines) {
    for (const draft of move(readDraft(lines))) yield writeDraft(draft);
  };
}

/** An almanac of another form has no promise to keep, and may lose any line. */
const dropUntypicalLines: Move = (lines) => (isTypical(lines) ? [] : dropLines(lines));

export default defineShrinker({
  isTypical,
  moves: [
    ...[withoutSeeds, withEmptyMaps, pastFirstMap, withJoinedRules, compressed, withShorterRanges].map(
      onDraft,
    ),
    dropUntypicalLines,
  ],
});
