import { Byte, readGrid, Scanner, verbatimAlphabet, type Grid, type Input } from '@aoc/core';

/** A cell is its character, and the border is dots. */
const CELLS = verbatimAlphabet(
  '.0123456789!"#$%&\'()*+,-/:;<=>?@[\\]^_`{|}~abcdefghijklmnopqrstuvwxyz',
  'a digit, "." or a symbol',
);

/** 1 for any cell but a dot or a digit. */
export const IS_SYMBOL = new Uint8Array(128).fill(1).fill(0, Byte.Zero, Byte.Nine + 1);
IS_SYMBOL[Byte.Dot] = 0;

/** The engine's search finds the numbers, in bands of rows of about this size so as to keep its strings short. */
const BAND_BYTES = 1 << 20;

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
  const grid = readGrid(input, CELLS, Byte.Dot);
  const { cells, stride } = grid;
  const starts = new Int32Array(input.bytes.length >> 1);
  const ends = new Int32Array(starts.length);
  const band = Math.ceil(BAND_BYTES / stride) * stride;
  const number = /\d+/g;
  let count = 0;
  for (let offset = 0; offset < input.bytes.length; offset += band) {
    const text = input.slice(offset, offset + band);
    const firstCell = grid.index(0, 0) + offset;
    while (number.test(text)) {
      const end = firstCell + number.lastIndex;
      let start = end - 1;
      while (cells[start - 1] >= Byte.Zero && cells[start - 1] <= Byte.Nine) start--;
      if (end - start >= MOST_DIGITS) checkLimit(input, grid.offset(start));
      starts[count] = start;
      ends[count++] = end;
    }
  }
  return { grid, count, starts, ends };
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
    value = value * 10 + (cells[at] - Byte.Zero);
  return value;
}
