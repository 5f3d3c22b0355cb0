import { alphabet, Byte, gridError, type Input } from '@aoc/core';

const CELLS = alphabet({ '.': 0, '#': 1 }, '"." or "#"');

export interface Patterns {
  readonly input: Input;
  readonly count: number;
  /** Per pattern, the offset of its first cell, and its width. */
  readonly starts: Int32Array;
  readonly widths: Int32Array;
  /** Pattern p has the rows from `firstRows[p]` up to `firstRows[p + 1]`. */
  readonly firstRows: Int32Array;
  /** Per row, its last 32 cells as bits, the last cell lowest. */
  readonly rows: Int32Array;
}

export function parsePatterns(input: Input): Patterns {
  const { bytes, lineCount } = input;
  const most = (lineCount + 1) >> 1;
  const starts = new Int32Array(most);
  const widths = new Int32Array(most);
  const firstRows = new Int32Array(most + 1);
  const rows = new Int32Array(lineCount);
  let count = 0;
  for (let at = 0, row = 0; at < bytes.length;) {
    const start = at;
    const width = bytes.indexOf(Byte.Newline, at) - at;
    for (; at < bytes.length && bytes[at] !== Byte.Newline; at += width + 1) {
      if (!readRow(bytes, at, width, rows, row++)) throw gridError(input, CELLS, start);
    }
    while (at < bytes.length && bytes[at] === Byte.Newline) at++;
    starts[count] = start;
    widths[count] = width;
    firstRows[++count] = row;
  }
  return { input, count, starts, widths, firstRows, rows };
}

function readRow(bytes: Uint8Array, start: number, width: number, rows: Int32Array, row: number): boolean {
  const { codes } = CELLS;
  const end = start + width;
  if (bytes[end] !== Byte.Newline) return false;
  let bits = 0;
  let allCodes = 0;
  for (let at = start; at < end; at++) {
    const code = codes[bytes[at]];
    bits = (bits << 1) | code;
    allCodes |= code;
  }
  rows[row] = bits;
  return allCodes <= 1;
}
