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
import { alphabet, defineDay, gridError, multiply, NoAnswer, Scanner, sumOf, type Exact } from '@aoc/core';

const CELL = alphabet('.#', '"." or "#"');

/** Each fold may look at most of a pattern's cells. Summed over the patterns, a real input has about 400,000. */
const MOST_CELLS_TIMES_SIDES = 2e9;

export interface Pattern {
  readonly rows: readonly string[];
  /** The line of the input on which it starts. */
  readonly line: number;
}

export interface Mirror {
  readonly after: 'row' | 'column';
  /** The rows above it, or the columns to its left. */
  readonly lines: number;
}

/** Takes a pattern and the blank lines after it. */
function readPattern(scan: Scanner): Pattern {
  const [line, start] = [scan.line, scan.mark()];
  let width: number | undefined;
  const rows = scan.repeat(() => {
    const row = scan.sees('.') || scan.sees('#') ? scan.symbols(CELL) : '';
    width ??= row.length;
    if (row.length !== width || !scan.accept('\n')) throw gridError(scan.input, CELL, start);
    return row;
  });
  if (!scan.atEnd()) scan.endLine();
  return { rows, line };
}

export const score = ({ after, lines }: Mirror): number => (after === 'row' ? 100 * lines : lines);
export const describe = ({ after, lines }: Mirror): string => `after ${after} ${lines}`;

/** The folds between rows, or between columns, at which exactly this many cells do not match. */
function mirrorsAfter(after: Mirror['after'], rows: readonly string[], smudges: number): Mirror[] {
  const [count, length] = after === 'row' ? [rows.length, rows[0].length] : [rows[0].length, rows.length];
  const cell = (line: number, along: number): string =>
    after === 'row' ? rows[line][along] : rows[along][line];
  const mirrors: Mirror[] = [];
  for (let fold = 1; fold < count; fold++) {
    let mismatches = 0;
    for (let a = fold - 1, b = fold; a >= 0 && b < count && mismatches <= smudges; a--, b++)
      for (let along = 0; along < length && mismatches <= smudges; along++)
        if (cell(a, along) !== cell(b, along)) mismatches++;
    if (mismatches === smudges) mirrors.push({ after, lines: fold });
  }
  return mirrors;
}

export function mirrorsOf({ rows }: Pattern, smudges: number): Mirror[] {
  return [...mirrorsAfter('column', rows, smudges), ...mirrorsAfter('row', rows, smudges)];
}

function onlyMirror(pattern: Pattern, index: number, smudges: number): Mirror {
  const [mirror, other] = mirrorsOf(pattern, smudges);
  if (mirror && !other) return mirror;
  const name = `pattern ${index + 1} (line ${pattern.line})`;
  const kind = smudges === 0 ? 'perfect mirror' : 'mirror with exactly one smudge';
  if (!mirror) throw new NoAnswer('none', `${name} has no ${kind}`);
  throw new NoAnswer(
    'several',
    `${name} has more than one ${kind}: ${describe(mirror)} and ${describe(other)}`,
  );
}

const cellsTimesSides = ({ rows }: Pattern): Exact =>
  multiply(rows.length * rows[0].length, rows.length + rows[0].length);

function summary(patterns: readonly Pattern[], smudges: number): Exact {
  if (sumOf(patterns, cellsTimesSides) > MOST_CELLS_TIMES_SIDES)
    throw new NoAnswer(
      'limit',
      'cells × (width + height), over all patterns, is past the limit of 2 billion',
    );
  return sumOf(patterns, (pattern, index) => score(onlyMirror(pattern, index, smudges)));
}

export default defineDay({
  day: 13,
  title: 'Point of Incidence',
  pure: true,
  parse: (input) => new Scanner(input).repeat(readPattern, () => true),
  part1: (patterns) => summary(patterns, 0),
  part2: (patterns) => summary(patterns, 1),
});
