/**
 * Day 13: Point of Incidence.
 *
 * Fold a pattern between two rows or columns, and count the cells that do not match. The mirror of part 1
 * has no mismatch. That of part 2 has exactly one, which is the smudge, so no cell need be flipped and tried.
 *
 *     # . . # │ # . . # .
 *     . # # . │ . # . . #     one mismatch: the third cell from the fold
 *
 * Counting stops at the first mismatch too many, which for most folds comes within a few cells.
 */
import { defineDay, NoAnswer, streamRecords, sumOf, type Exact } from '@aoc/core';
import { LONGEST_SIDE, mirrorsByStringMatching } from './general/long-sides';
import { differences, readPattern, type Lines, type Pattern } from './pattern';

/** With more lines than this, trying every fold could be slow. */
const MOST_FOLDED = 32;

export interface Mirror {
  readonly after: 'row' | 'column';
  /** The rows above it, or the columns to its left. */
  readonly lines: number;
}

export const score = ({ after, lines }: Mirror): number => (after === 'row' ? 100 * lines : lines);
export const describe = ({ after, lines }: Mirror): string => `after ${after} ${lines}`;

/** Each fold with this many mismatches, as the number of lines before it. */
function mirrorsByFolding(lines: Lines, smudges: 0 | 1): number[] {
  const found: number[] = [];
  for (let fold = 1; fold < lines.count; fold++) {
    let mismatches = 0;
    for (let a = fold - 1, b = fold; a >= 0 && b < lines.count && mismatches <= smudges; a--, b++)
      mismatches += differences(lines, a, b, smudges + 1);
    if (mismatches === smudges) found.push(fold);
  }
  return found;
}

function mirrorsAmong(lines: Lines, after: Mirror['after'], smudges: 0 | 1): Mirror[] {
  const search = lines.count <= MOST_FOLDED ? mirrorsByFolding : mirrorsByStringMatching;
  return search(lines, smudges).map((before) => ({ after, lines: before }));
}

/** A pattern's mirrors with this many mismatches: all of them, or at least two. */
export function mirrorsOf({ rows, columns }: Pattern, smudges: 0 | 1): Mirror[] {
  return [...mirrorsAmong(columns, 'column', smudges), ...mirrorsAmong(rows, 'row', smudges)];
}

function onlyMirror(pattern: Pattern, index: number, smudges: 0 | 1): Mirror {
  const { input, rows, columns } = pattern;
  const name = (): string => `pattern ${index + 1} (line ${input.lineAt(rows.start)})`;
  if (Math.max(rows.count, columns.count) > LONGEST_SIDE)
    throw new NoAnswer(
      'limit',
      `${name()} has a side of over ${LONGEST_SIDE} cells, which needs too much memory`,
    );
  const [mirror, other] = mirrorsOf(pattern, smudges);
  const kind = smudges === 0 ? 'perfect mirror' : 'mirror with exactly one smudge';
  if (!mirror) throw new NoAnswer('none', `${name()} has no ${kind}`);
  if (other)
    throw new NoAnswer(
      'several',
      `${name()} has more than one ${kind}: ${describe(mirror)} and ${describe(other)}`,
    );
  return mirror;
}

function summary(patterns: Iterable<Pattern>, smudges: 0 | 1): Exact {
  return sumOf(patterns, (pattern, index) => score(onlyMirror(pattern, index, smudges)));
}

export default defineDay({
  day: 13,
  title: 'Point of Incidence',
  pure: true,
  parse: (input) => streamRecords(input, readPattern),
  part1: (patterns) => summary(patterns, 0),
  part2: (patterns) => summary(patterns, 1),
});
