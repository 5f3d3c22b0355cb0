/** The ways that seeds and their ranges take through the maps, which the solver never needs to keep. */
import { add, contains, merge, range, size, type Exact, type Range } from '@aoc/core';
import type { Almanac, CategoryMap, Rule } from '../src/almanac';
import { convert, convertRanges, ruleFor, seedRanges } from '../src/index';

/** Each map can cut every range anew, so the pieces can grow as the square of the input. */
export const MOST_PIECES = 50_000;

/** Values that a map moves alike, by one rule or by none. */
export interface Piece {
  readonly from: Range<Exact>;
  readonly to: Range<Exact>;
  readonly rule: Rule | undefined;
}

export interface Trace {
  /** Per map, its pieces. */
  readonly stages: readonly (readonly Piece[])[];
  readonly locations: readonly Range<Exact>[];
}

/** A seed's value in each category. */
export function wayOf(seed: Exact, { chain }: Almanac): Exact[] {
  const way = [seed];
  for (const [index, map] of chain.entries()) way.push(convert(way[index], map));
  return way;
}

function piecesOf(whole: Range<Exact>, map: CategoryMap): Piece[] {
  let { start } = whole;
  return convertRanges([whole], map).map((to) => {
    const from = range(start, add(start, size(to)));
    start = from.end;
    return { from, to, rule: ruleFor(from.start, map) };
  });
}

/** Gives nothing if there are too many pieces. */
export function traceRanges({ seeds, chain }: Almanac): Trace | undefined {
  const stages: Piece[][] = [];
  let ranges = seedRanges(seeds);
  let pieceCount = 0;
  for (const map of chain) {
    const pieces = ranges.flatMap((whole) => piecesOf(whole, map));
    pieceCount += pieces.length;
    if (pieceCount > MOST_PIECES) return undefined;
    ranges = merge(pieces.map(({ to }) => to));
    stages.push(pieces);
  }
  return { stages, locations: ranges };
}

/** Follows the lowest location back through the pieces. */
export function winningSeed({ stages, locations }: Trace): Exact {
  return stages.reduceRight((value, pieces) => {
    const [{ rule }] = pieces.filter(({ to }) => contains(to, value));
    return add(value, -(rule?.shift ?? 0));
  }, locations[0].start);
}
