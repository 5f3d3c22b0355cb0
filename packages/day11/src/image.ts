import { alphabet, Byte, gridError, type Input } from '@aoc/core';

const CELLS = alphabet({ '.': 0, '#': 1 }, '"." or "#"');
const FOUR_DOTS = 0x2e2e2e2e;

/** How many galaxies there are: in all, in each column and in each row. */
export interface Image {
  readonly galaxies: number;
  readonly columns: Int32Array;
  readonly rows: Int32Array;
}

export function parseImage(input: Input): Image {
  const { bytes, lineCount } = input;
  const width = bytes.indexOf(Byte.Newline);
  if (bytes.length !== (width + 1) * lineCount) throw gridError(input, CELLS);
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const columns = new Int32Array(width);
  const rows = new Int32Array(lineCount);
  let galaxies = 0;
  for (let y = 0; y < lineCount; y++) {
    rows[y] = countRow(bytes, words, y * (width + 1), columns);
    if (rows[y] < 0) throw gridError(input, CELLS);
    galaxies += rows[y];
  }
  return { galaxies, columns, rows };
}

/** Adds a row's galaxies to their columns and gives their number, or -1 if it holds something else. */
function countRow(bytes: Uint8Array, words: DataView, start: number, columns: Int32Array): number {
  const end = start + columns.length;
  let count = 0;
  for (let at = start; at < end; at++) {
    // Space is mostly empty, so it is skipped four cells at a time.
    while (at + 4 < end && words.getInt32(at, true) === FOUR_DOTS) at += 4;
    while (bytes[at] === Byte.Dot && at + 1 < end) at++;
    if (bytes[at] === Byte.Hash) {
      columns[at - start]++;
      count++;
    } else if (bytes[at] !== Byte.Dot) return -1;
  }
  return count;
}
