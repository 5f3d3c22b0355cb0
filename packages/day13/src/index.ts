/**
 * Day 13: Point of Incidence.
 *
 * Fold a pattern along a line, and count the cells that do not match. The mirror of part 1 has no
 * mismatch. That of part 2 has exactly one, which is the smudge, so no cell need be flipped and tried.
 *
 *     # . . # │ # . . # .
 *     . # # . │ . # . . #     one mismatch: the third cell from the line
 *
 * Small patterns are folded as bit masks (small.ts), and all others by string matching (large.ts).
 */
import { defineDay, NoAnswer, Sum, type Exact } from '@aoc/core';
import { mirrorsAmong } from './large';
import { parsePatterns, type Patterns } from './patterns';
import { addRowMirrors, columnMirrors, LARGEST_SMALL } from './small';

/** String matching takes 12 bytes per row or column. */
const LONGEST_SIDE = 1 << 25;

/** The columns to the left of a mirror, or minus the rows above it. */
export type Mirror = number;

export const score = (mirror: Mirror): number => (mirror > 0 ? mirror : -100 * mirror);
export const describe = (mirror: Mirror): string =>
  mirror > 0 ? `after column ${mirror}` : `after row ${-mirror}`;

function smallMirrors(rows: Int32Array, first: number, end: number, width: number, smudges: 0 | 1): Mirror[] {
  const mirrors = columnMirrors(rows, first, end, width, smudges);
  addRowMirrors(rows, first, end, smudges, mirrors);
  return mirrors;
}

function largeMirrors(
  bytes: Uint8Array,
  start: number,
  width: number,
  height: number,
  smudges: 0 | 1,
): Mirror[] {
  const columns = { bytes, start, count: width, lineStep: 1, length: height, cellStep: width + 1 };
  const rows = { bytes, start, count: height, lineStep: width + 1, length: width, cellStep: 1 };
  return [...mirrorsAmong(columns, smudges), ...mirrorsAmong(rows, smudges).map((above) => -above)];
}

function nameOf({ input, starts }: Patterns, pattern: number): string {
  return `pattern ${pattern + 1} (line ${input.lineAt(starts[pattern])})`;
}

/** A pattern's mirrors with this many mismatches: all of them, or at least two. */
export function mirrorsOf(patterns: Patterns, pattern: number, smudges: 0 | 1): Mirror[] {
  const first = patterns.firstRows[pattern];
  const height = patterns.firstRows[pattern + 1] - first;
  const width = patterns.widths[pattern];
  const side = Math.max(width, height);
  if (side > LONGEST_SIDE)
    throw new NoAnswer(
      'limit',
      `${nameOf(patterns, pattern)} has a side of over ${LONGEST_SIDE} cells, which needs too much memory`,
    );
  return side <= LARGEST_SMALL
    ? smallMirrors(patterns.rows, first, first + height, width, smudges)
    : largeMirrors(patterns.input.bytes, patterns.starts[pattern], width, height, smudges);
}

function onlyMirror(patterns: Patterns, pattern: number, smudges: 0 | 1): Mirror {
  const mirrors = mirrorsOf(patterns, pattern, smudges);
  if (mirrors.length !== 1) throw noSingleMirror(nameOf(patterns, pattern), mirrors, smudges);
  return mirrors[0];
}

function noSingleMirror(name: string, mirrors: readonly Mirror[], smudges: 0 | 1): NoAnswer {
  const kind = smudges === 0 ? 'perfect mirror' : 'mirror with exactly one smudge';
  if (mirrors.length === 0) return new NoAnswer('none', `${name} has no ${kind}`);
  return new NoAnswer(
    'several',
    `${name} has more than one ${kind}: ${describe(mirrors[0])} and ${describe(mirrors[1])}`,
  );
}

function summary(patterns: Patterns, smudges: 0 | 1): Exact {
  const sum = new Sum();
  for (let pattern = 0; pattern < patterns.count; pattern++)
    sum.add(score(onlyMirror(patterns, pattern, smudges)));
  return sum.total;
}

export default defineDay({
  day: 13,
  title: 'Point of Incidence',
  parse: parsePatterns,
  part1: (patterns) => summary(patterns, 0),
  part2: (patterns) => summary(patterns, 1),
});
