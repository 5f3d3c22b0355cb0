/** The pieces into which the solver cuts ranges, kept for the explanation. All values are positions. */
import { isEmpty, type Range } from '@aoc/core';
import type { Almanac } from './almanac';
import { convertRange } from './index';
import { RangeList } from './range-list';

/** Each map can cut every range anew, so the pieces can grow as the square of the input. */
export const MOST_PIECES = 50_000;

export interface Piece extends Range {
  readonly shift: number;
}

export interface Trace {
  /** Per map, its pieces before they move. */
  readonly stages: readonly (readonly Piece[])[];
  readonly locations: readonly Range[];
}

export function listOf(ranges: RangeList): Range[] {
  return Array.from({ length: ranges.count }, (_, index) => ranges.at(index));
}

/** Gives nothing if there are too many pieces. */
export function traceRanges({ rules, chain }: Almanac, seeds: readonly Range[]): Trace | undefined {
  const stages: Piece[][] = [];
  let ranges = seeds;
  let pieceCount = 0;
  for (const map of chain) {
    const pieces: Piece[] = [];
    const add = (range: Range, shift: number): void => {
      if (!isEmpty(range)) pieces.push({ ...range, shift });
    };
    for (const range of ranges) convertRange(range, rules, map, { add });
    pieceCount += pieces.length;
    if (pieceCount > MOST_PIECES) return undefined;
    const landed = new RangeList(pieces.length);
    for (const piece of pieces) landed.add(piece, piece.shift);
    ranges = listOf(landed.merge());
    stages.push(pieces);
  }
  return { stages, locations: ranges };
}

/** Follows the lowest location back through the pieces. */
export function winningSeed({ stages, locations }: Trace): number {
  return stages.reduceRight((position, pieces) => {
    const [{ shift }] = pieces.filter(
      (piece) => piece.start + piece.shift <= position && position < piece.end + piece.shift,
    );
    return position - shift;
  }, locations[0].start);
}
