import { Byte, Scanner, type Input } from '@aoc/core';

export interface Rows {
  readonly input: Input;
  readonly count: number;
  /** Per row, the offset in the input at which its pattern starts, and its number of springs. */
  readonly starts: Int32Array;
  readonly lengths: Int32Array;
  /** Per row, the working springs beyond one between each two groups. Negative if the groups cannot fit. */
  readonly slacks: Int32Array;
  /** Row r has the groups from `groups[firstGroup[r]]` up to, but without, `groups[firstGroup[r + 1]]`. */
  readonly firstGroup: Int32Array;
  readonly groups: Int32Array;
}

/** Longer than any pattern, so a longer group fits no better and is stored as this. */
const ENDLESS = 1 << 29;

/** The usual form: one space in a row, and groups below 100. */
const TIDY_ROWS = /^(?:[.#?]+ [1-9]\d?(?:,[1-9]\d?)*\n)+$/;

const IS_SPRING = new Uint8Array(256);
IS_SPRING[Byte.Dot] = IS_SPRING[Byte.Hash] = IS_SPRING[Byte.Question] = 1;

export function parseRows(input: Input): Rows {
  const scan = new Scanner(input);
  const rows = {
    input,
    count: 0,
    starts: new Int32Array(input.lineCount),
    lengths: new Int32Array(input.lineCount),
    slacks: new Int32Array(input.lineCount),
    firstGroup: new Int32Array(input.lineCount + 1),
    groups: new Int32Array(input.bytes.length >> 1),
  };
  const tidy = input.textIf(TIDY_ROWS);
  for (const { bytes } = input; scan.at < bytes.length; rows.count++) {
    if (tidy === undefined) readRow(scan, rows, rows.count);
    else scan.at = readTidyRow(bytes, scan.at, tidy.indexOf(' ', scan.at), rows, rows.count);
  }
  return rows;
}

/** Reads a row of TIDY_ROWS, and gives the offset of the next. */
function readTidyRow(bytes: Uint8Array, start: number, space: number, rows: Rows, row: number): number {
  const { groups, firstGroup } = rows;
  let slack = space - start + 1;
  let group = firstGroup[row];
  let at = space;
  let byte: number;
  do {
    let length = bytes[at + 1] - Byte.Zero;
    byte = bytes[(at += 2)];
    if (byte >= Byte.Zero) {
      length = length * 10 + byte - Byte.Zero;
      byte = bytes[++at];
    }
    groups[group++] = length;
    slack -= length + 1;
  } while (byte === Byte.Comma);
  rows.starts[row] = start;
  rows.lengths[row] = space - start;
  rows.slacks[row] = slack;
  firstGroup[row + 1] = group;
  return at + 1;
}

function readRow(scan: Scanner, rows: Rows, row: number): void {
  const start = scan.at;
  while (IS_SPRING[scan.bytes[scan.at]] === 1) scan.at++;
  if (scan.at === start) throw scan.expected('a spring (".", "#" or "?")');
  if (scan.bytes[scan.at] !== Byte.Space)
    throw scan.expected('a spring (".", "#" or "?"), or a space and the groups');
  rows.starts[row] = start;
  rows.lengths[row] = scan.at - start;

  let slack = rows.lengths[row] + 1;
  let group = rows.firstGroup[row];
  do {
    const length = readGroup(scan);
    rows.groups[group++] = length;
    slack = Math.max(slack - length - 1, -1);
  } while (scan.accept(Byte.Comma));
  scan.endLine('"," or the end of the line');
  rows.slacks[row] = slack;
  rows.firstGroup[row + 1] = group;
}

function readGroup(scan: Scanner): number {
  scan.peek();
  const start = scan.at;
  const length = scan.integer('a group length');
  if (length === 0) throw scan.input.expected(start, 'a group length of at least 1');
  return Math.min(length, ENDLESS);
}
