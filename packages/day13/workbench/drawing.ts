/** Patterns with their mirrors drawn in, side by side on one sheet. */
import { paintGrid, type Block, type Point } from '@aoc/core/explain';
import type { Mirror } from './index';

const SHEET_WIDTH = 76;
const GAP = 2;

export interface Folded {
  readonly number: number;
  readonly rows: readonly string[];
  /** Absent unless there is exactly one. */
  readonly mirror?: Mirror;
}

enum Ink {
  Reflected,
  Beyond,
  Line,
  Smudge,
  Label,
}

type Dot = readonly [character: string, ink: Ink];

/** What a cell's reflection shows, unless that is off the pattern. */
function reflection(rows: readonly string[], mirror: Mirror, x: number, y: number): string | undefined {
  const [toX, toY] = mirror > 0 ? [2 * mirror - 1 - x, y] : [x, -2 * mirror - 1 - y];
  return toX < 0 || toY < 0 ? undefined : rows.at(toY)?.at(toX);
}

/** The cells that differ from their reflections. */
export function mismatches({ rows, mirror }: Folded): Point[] {
  if (mirror === undefined) return [];
  return rows.flatMap((row, y) =>
    [...row].flatMap((cell, x): Point[] =>
      (reflection(rows, mirror, x, y) ?? cell) === cell ? [] : [[x, y]],
    ),
  );
}

function drawn({ number, rows, mirror }: Folded): Dot[][] {
  const dots = rows.map((row, y) =>
    Array.from(row, (cell, x): Dot => {
      const image = mirror === undefined ? undefined : reflection(rows, mirror, x, y);
      if (image === undefined) return [cell, Ink.Beyond];
      return image === cell ? [cell, Ink.Reflected] : [cell === '#' ? '@' : 'o', Ink.Smudge];
    }),
  );
  if (mirror !== undefined && mirror > 0) for (const row of dots) row.splice(mirror, 0, ['│', Ink.Line]);
  else if (mirror !== undefined)
    dots.splice(
      -mirror,
      0,
      dots[0].map(() => ['─', Ink.Line]),
    );
  return [Array.from(String(number), (digit) => [digit, Ink.Label]), ...dots];
}

export function fitsSheet({ rows }: Folded): boolean {
  return Math.max(rows.length, rows[0].length) < SHEET_WIDTH;
}

export function sheet(patterns: readonly Folded[], title: string, hasSmudges: boolean): Block {
  const canvas: Dot[][] = [];
  let [left, top, width] = [0, 0, 0];
  for (const dots of patterns.map(drawn)) {
    const extent = Math.max(dots[0].length, dots[1].length);
    if (left + extent > SHEET_WIDTH) [left, top] = [0, canvas.length + 1];
    while (canvas.length < top + dots.length) canvas.push([]);
    for (const [y, row] of dots.entries())
      for (const [x, dot] of row.entries()) canvas[top + y][left + x] = dot;
    width = Math.max(width, left + extent);
    left += extent + GAP;
  }
  return {
    ...paintGrid(width, canvas.length, (x, y) => canvas[y].at(x) ?? [' ', Ink.Label]),
    title,
    legend: [
      { tone: 'second', symbols: '#.', label: 'reflected' },
      { tone: 'muted', symbols: '#.', label: 'no reflection' },
      { tone: 'main', symbols: '│─', label: 'mirror' },
      { tone: 'bad', symbols: '@o', label: hasSmudges ? 'the # and . that differ' : '' },
      { tone: 'plain', symbols: '', label: '' },
    ],
  };
}
