/** Patterns with their mirrors drawn in, side by side on one sheet. */
import { binarySearch, point, step, times, type Point } from '@aoc/core';
import { cellText, paintGrid, placed, type GridBlock, type Position } from '@aoc/core/explain';
import type { Mirror } from '../src/index';

/** A pattern that would end past this column starts a new shelf. */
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
  /** Where a cell is drawn, given its pattern's index among those on the sheet. */
  placeOf(index: number, cell: Point): Position;
}

/** A pattern on the sheet. Its number stands at `corner`, and its rows below that. */
interface Pinned {
  readonly pattern: Folded;
  readonly corner: Point;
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

type Dot = readonly [character: string, ink: keyof typeof INKS, detail?: string];

const PAPER: Dot = [' ', 'paper'];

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

/** The cell before which the mirror is drawn. It is infinitely far along an axis that has no mirror. */
function mirrorAt({ mirror }: Folded): Point {
  return point(
    mirror?.after === 'column' ? mirror.lines : Infinity,
    mirror?.after === 'row' ? mirror.lines : Infinity,
  );
}

/** Where a cell is drawn, from its pattern's corner. The number and the mirror each take a line. */
function offsetOf(pattern: Folded, { x, y }: Point): Point {
  const mirror = mirrorAt(pattern);
  return point(x + Number(x >= mirror.x), 1 + y + Number(y >= mirror.y));
}

/** What is drawn at an offset from a pattern's corner. */
function dotOf(pattern: Folded, x: number, y: number): Dot {
  const { number, rows } = pattern;
  if (y === 0) return x < String(number).length ? [String(number)[x], 'number'] : PAPER;
  const mirror = mirrorAt(pattern);
  const cell = point(x - Number(x > mirror.x), y - 1 - Number(y - 1 > mirror.y));
  const character = rows[cell.y]?.[cell.x];
  if (character === undefined) return PAPER;
  if (x === mirror.x) return ['│', 'mirror'];
  if (y - 1 === mirror.y) return ['─', 'mirror'];
  const isRock = character === '#';
  const image = reflection(pattern, cell);
  const detail = `pattern ${number}, ${nameOf(cell)}`;
  if (image === undefined) return [character, isRock ? 'loneRock' : 'loneAsh', detail];
  if (image === character) return [character, isRock ? 'rock' : 'ash', detail];
  return [isRock ? '@' : 'o', 'smudge', detail];
}

/** Sets the patterns from left to right on shelves. */
function layOut(patterns: readonly Folded[]): { pinned: Pinned[]; width: number; height: number } {
  let [left, top, width, height] = [0, 0, 0, 0];
  const pinned = patterns.map((pattern) => {
    const end = offsetOf(pattern, point(pattern.rows[0].length, pattern.rows.length));
    const extent = Math.max(String(pattern.number).length, end.x);
    if (left > 0 && left + extent > SHEET_WIDTH) [left, top] = [0, height + 1];
    const corner = point(left, top);
    [width, height] = [Math.max(width, left + extent), Math.max(height, top + end.y)];
    left += extent + GAP;
    return { pattern, corner };
  });
  return { pinned, width, height };
}

export function sheetOf(patterns: readonly Folded[], title: string): Sheet {
  const { pinned, width, height } = layOut(patterns);
  const inks = Object.keys(INKS);
  const painted = paintGrid(width, height, (x, y) => {
    const shelfEnd = binarySearch(0, pinned.length, (index) => pinned[index].corner.y > y);
    let index = shelfEnd - 1;
    while (pinned[index].corner.x > x) index--;
    const { pattern, corner } = pinned[index];
    const [character, ink, detail] = dotOf(pattern, x - corner.x, y - corner.y);
    return [character, inks.indexOf(ink), detail];
  });
  return {
    block: {
      ...painted,
      title,
      legend: Object.values(INKS),
      axes: { x: 'sheet column', y: 'sheet row', origin: [1, 1] },
    },
    placeOf(index, cell) {
      const { pattern, corner } = pinned[index];
      const { x, y } = step(corner, offsetOf(pattern, cell));
      return [x, y];
    },
  };
}
