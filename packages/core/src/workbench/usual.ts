/** What a day's `usual.ts` is built from: a cheap description of its usual input, used to recognise it. */
import { Byte } from '../parse/byte';
import type { Input } from '../parse/input';
import { memoise } from '../search/memoise';

const GLANCE_BYTES = 6000;
const GLANCE_LINES = 40;
const WINDOW_COLUMNS = GLANCE_BYTES / GLANCE_LINES;
/** Of a wider grid, the first bytes hold too few rows to tell it by. */
const WIDEST_GRID = 1000;

/** A quick look at an input. */
export interface Glance {
  /**
   * The first few lines, blank ones included. The first is cut short if it is very long. Of a grid that is very
   * wide, or that starts with nothing but ".", it is a window around the first other tile.
   */
  readonly lines: readonly string[];
  /** The number, in the file as saved, of the first of `lines`. */
  readonly firstLine: number;
  /** Whether any of these ASCII characters appears anywhere in the input. */
  has(characters: string): boolean;
}

/** Stricter than the day's grammar, so that no real input fits two days. */
export type LooksUsual = (glance: Glance) => boolean;

export function glanceAt(input: Input): Glance {
  const start = input.slice(0, GLANCE_BYTES).split('\n', GLANCE_LINES + 1);
  const lines = start.length > 1 ? start.slice(0, -1) : start;
  const width = input.bytes.indexOf(Byte.Newline);
  const isWideGrid =
    width > WIDEST_GRID && input.bytes[2 * width + 1] === Byte.Newline && !lines[0].includes(' ');
  const { top, rows } =
    isWideGrid || /^\.+$/.test(lines.join('')) ? windowOn(input) : { top: 0, rows: lines };
  const hasByte = memoise((byte: number) => input.bytes.includes(byte));
  return {
    lines: rows,
    firstLine: input.skippedLines + top + 1,
    has: (characters) => [...characters].some((character) => hasByte(character.charCodeAt(0))),
  };
}

/** Each row keeps its last tile, so a grid with a wall around it still has one. */
function windowOn({ trimmedLines: lines }: Input): { top: number; rows: string[] } {
  const top = Math.max(
    0,
    lines.findIndex((line) => /[^.]/.test(line)),
  );
  const left = Math.max(0, lines[top].search(/[^.]/) - WINDOW_COLUMNS / 2);
  const cropped = (line: string): string =>
    line.slice(0, -1).slice(left, left + WINDOW_COLUMNS) + line.slice(-1);
  return { top, rows: lines.slice(top, top + GLANCE_LINES).map(cropped) };
}

/** Whether every line that is not blank matches. */
export function everyLine({ lines }: Glance, pattern: RegExp): boolean {
  return lines.every((line) => line === '' || pattern.test(line));
}

/** Whether the lines form one rectangle in which every row matches. */
export function isGridOf({ lines }: Glance, row: RegExp): boolean {
  return lines.every((line) => line.length === lines[0].length && row.test(line));
}
