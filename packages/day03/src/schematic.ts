import { alphabet, readGrid, Scanner, type Grid, type Input } from '@aoc/core';

/** A cell's code is a set of flags. A digit keeps its value in the four bits below them. */
const DIGIT = 16;
export const SYMBOL = 32;
export const STAR = SYMBOL | 64;

const CELLS = alphabet(
  {
    '.': 0,
    '*': STAR,
    '!"#$%&\'()+,-/:;<=>?@[\\]^_`{|}~abcdefghijklmnopqrstuvwxyz': SYMBOL,
    ...Object.fromEntries([...'0123456789'].map((digit, value) => [digit, DIGIT + value])),
  },
  'a digit, "." or a symbol',
);

/** The length of 2^53 - 1. */
const MOST_DIGITS = 16;

export interface Schematic {
  readonly grid: Grid;
  /** How many numbers there are. Number n, in reading order, fills the cells `starts[n]..ends[n]`, end excluded. */
  readonly count: number;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
}

export function parseSchematic(input: Input): Schematic {
  const grid = readGrid(input, CELLS);
  const starts = new Int32Array(input.bytes.length >> 1);
  const ends = new Int32Array(starts.length);
  let count = 0;
  for (let y = 0; y < grid.height; y++) count = findNumbers(grid, y, starts, ends, count);
  for (let number = 0; number < count; number++) {
    if (ends[number] - starts[number] >= MOST_DIGITS) checkLimit(input, grid.offset(starts[number]));
  }
  return { grid, count, starts, ends };
}

/** Adds a row's numbers to the `count` found so far, and gives the new count. */
function findNumbers(grid: Grid, y: number, starts: Int32Array, ends: Int32Array, count: number): number {
  const { cells } = grid;
  for (let at = grid.index(0, y), rowEnd = at + grid.width; at < rowEnd; at++) {
    if ((cells[at] & DIGIT) === 0) continue;
    starts[count] = at;
    while (cells[at] & DIGIT) at++;
    ends[count++] = at;
  }
  return count;
}

function checkLimit(input: Input, offset: number): void {
  const scan = new Scanner(input);
  scan.at = offset;
  scan.integer();
}

/** Takes constant time: in a number within the limit, all before the last 16 digits are zeros. */
export function valueOf({ grid: { cells }, starts, ends }: Schematic, number: number): number {
  const end = ends[number];
  let value = 0;
  for (let at = Math.max(starts[number], end - MOST_DIGITS); at < end; at++)
    value = value * 10 + (cells[at] - DIGIT);
  return value;
}
