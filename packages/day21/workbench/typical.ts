/** What real gardens have, and other people's formulas for part 2 lean on. */
import { point, type Point } from '@aoc/core';
import type { Lines } from '@aoc/core/shrink';
import type { Garden } from '../src/garden';
import { endingsByRings } from '../src/lanes';

export const REAL_SIDE = 131;
export const MIDDLE = 65;
/** The plots that are clear on each side of the diamond. */
const CLEARANCE = 3;
/** 26501365 is 65 + 202300 × 131. */
const TILES = 202300n;

export const apart = (a: number, b: number): number => Math.abs(a - b);

export function redrawn(rows: Lines, change: (tile: string, at: Point) => string): Lines {
  return rows.map((row, y) => Array.from(row, (tile, x) => change(tile, point(x, y))).join(''));
}

function isTypicalRow(row: string, y: number): boolean {
  const dy = apart(y, MIDDLE);
  if (row.length !== REAL_SIDE) return false;
  if (dy === 0) return /^\.{65}S\.{65}$/.test(row);
  if (dy === MIDDLE) return !/[^.]/.test(row);
  const diamond = [dy, REAL_SIDE - 1 - dy].map((x) =>
    row.slice(Math.max(0, x - CLEARANCE), x + CLEARANCE + 1),
  );
  return !/[^.]/.test(row[0] + row[MIDDLE] + row[REAL_SIDE - 1] + diamond.join(''));
}

/** Whether the quadratic through the counts at 65, 196 and 327 steps gives part 2. */
function fitsQuadratic(garden: Garden): boolean {
  const [a, b, c, last] = [0n, 1n, 2n, TILES].map((tiles) => endingsByRings(garden, 65n + 131n * tiles));
  return last === a + (b - a) * TILES + ((c - 2n * b + a) * TILES * (TILES - 1n)) / 2n;
}

/** Half of the real gardens do not fill their diamonds, so that is not asked. */
export function isTypical(rows: Lines, garden: Garden): boolean {
  return rows.length === REAL_SIDE && rows.every(isTypicalRow) && fitsQuadratic(garden);
}
