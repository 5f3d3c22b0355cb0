/** Patterns with their mirrors drawn in, side by side on one sheet. */
import { point, times, type Point } from '@aoc/core';
import { cellText, paintGrid, placed, type GridBlock } from '@aoc/core/explain';
import type { Mirror } from '../src/index';

const SHEET_WIDTH = 76;
const GAP = 2;

export interface Folded {
  readonly number: number;
  readonly rows: readonly string[];
  /** Absent unless there is exactly one. */
  readonly mirror?: Mirror;
}

export interface Sheet {
  readonly block: GridBlock;
  /** Where a cell of a pattern is drawn, if it is. */
  placeOf(pattern: Folded, cell: Point): readonly [number, number] | undefined;
}

const INKS = {
  rock: { tone: 'second', symbols: '#', label: 'rock, reflected' },
  ash: { tone: 'plain', symbols: '.', label: 'ash, reflected' },
  loneRock: { tone: 'third', symbols: '#', label: 'rock with no reflection' },
  loneAsh: { tone: 'muted', symbols: '.', label: 'ash with no reflection' },
  mirror: { tone: 'main', symbols: '│─', label: 'mirror' },
  smudge: { tone: 'bad', symbols: '@o', label: 'the rock and ash that differ' },
  number: { tone: 'good', symbols: '123', label: "the pattern's number" },
  paper: { tone: 'plain', symbols: '', label: '' },
} as const;

interface Dot {
  readonly character: string;
  readonly ink: keyof typeof INKS;
  readonly detail?: string;
}

const PAPER: Dot = { character: ' ', ink: 'paper' };

/** What a cell's reflection shows, unless that is off the pattern. */
function reflection({ rows, mirror }: Folded, { x, y }: Point): string | undefined {
  if (!mirror) return undefined;
  const far = 2 * mirror.lines - 1;
  return mirror.after === 'row' ? rows[far - y]?.[x] : rows[y][far - x];
}

/** The cells that differ from their reflections. */
export function mismatches(pattern: Folded): Point[] {
  const { rows } = pattern;
  return rows
    .flatMap((row, y) => times(row.length, (x) => point(x, y)))
    .filter((cell) => reflection(pattern, cell) === (rows[cell.y][cell.x] === '#' ? '.' : '#'));
}

export const nameOf = (cell: Point): string => cellText(placed(cell));

function dotOf(pattern: Folded, cell: Point): Dot {
  const character = pattern.rows[cell.y][cell.x];
  const isRock = character === '#';
  const image = reflection(pattern, cell);
  const detail = `pattern ${pattern.number}, ${nameOf(cell)}`;
  if (image === undefined) return { character, ink: isRock ? 'loneRock' : 'loneAsh', detail };
  if (image === character) return { character, ink: isRock ? 'rock' : 'ash', detail };
  return { character: isRock ? '@' : 'o', ink: 'smudge', detail };
}

/** The pattern's number, and below it the pattern. */
function drawn(pattern: Folded): Dot[][] {
  const { number, rows, mirror } = pattern;
  const dots = rows.map((row, y) => times(row.length, (x) => dotOf(pattern, point(x, y))));
  if (mirror?.after === 'column')
    for (const row of dots) row.splice(mirror.lines, 0, { character: '│', ink: 'mirror' });
  if (mirror?.after === 'row')
    dots.splice(
      mirror.lines,
      0,
      times(rows[0].length, () => ({ character: '─', ink: 'mirror' })),
    );
  return [Array.from(String(number), (character) => ({ character, ink: 'number' })), ...dots];
}

export function fitsSheet({ rows }: Folded): boolean {
  return Math.max(rows.length, rows[0].length) < SHEET_WIDTH;
}

function gridOf(canvas: readonly Dot[][], width: number, title: string): GridBlock {
  const dots = canvas.map((row) => times(width, (x) => row[x] ?? PAPER));
  const inks = Object.keys(INKS);
  return {
    ...paintGrid(width, dots.length, (x, y) => [dots[y][x].character, inks.indexOf(dots[y][x].ink)]),
    title,
    legend: Object.values(INKS),
    details: dots.map((row) => row.map(({ detail = '' }) => detail)),
    axes: { x: 'sheet column', y: 'sheet row', origin: [1, 1] },
  };
}

export function sheetOf(patterns: readonly Folded[], title: string): Sheet {
  const canvas: Dot[][] = [];
  const corners = new Map<Folded, Point>();
  let [left, top, width] = [0, 0, 0];
  for (const pattern of patterns) {
    const dots = drawn(pattern);
    const extent = Math.max(dots[0].length, dots[1].length);
    if (left + extent > SHEET_WIDTH) [left, top] = [0, canvas.length + 1];
    while (canvas.length < top + dots.length) canvas.push([]);
    for (const [y, row] of dots.entries())
      for (const [x, dot] of row.entries()) canvas[top + y][left + x] = dot;
    corners.set(pattern, point(left, top + 1));
    width = Math.max(width, left + extent);
    left += extent + GAP;
  }
  return {
    block: gridOf(canvas, width, title),
    placeOf(pattern, { x, y }) {
      const corner = corners.get(pattern);
      const { mirror } = pattern;
      const pastMirror = (after: Mirror['after'], line: number): number =>
        mirror?.after === after && line >= mirror.lines ? line + 1 : line;
      return corner && [corner.x + pastMirror('column', x), corner.y + pastMirror('row', y)];
    },
  };
}
