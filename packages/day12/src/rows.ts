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
  while (!scan.atEnd()) readRow(scan, rows, rows.count++);
  return rows;
}

function readRow(scan: Scanner, rows: Rows, row: number): void {
  const { bytes, at: start } = scan;
  let at = start;
  while (IS_SPRING[bytes[at]] === 1) at++;
  if (at === start) throw scan.expected('a spring (".", "#" or "?")');
  if (bytes[at] !== Byte.Space)
    throw scan.input.expected(at, 'a spring (".", "#" or "?"), or a space and the groups');
  rows.starts[row] = start;
  rows.lengths[row] = at - start;

  let slack = at - start + 1;
  let group = rows.firstGroup[row];
  do {
    // Nearly every group is one digit with no space round it; the scanner reads the rest.
    let length = bytes[++at] - Byte.Zero;
    if (length >= 1 && length <= 9 && (bytes[at + 1] === Byte.Comma || bytes[at + 1] === Byte.Newline)) at++;
    else {
      length = readGroup(scan, at);
      at = scan.at;
    }
    rows.groups[group++] = length;
    slack = Math.max(slack - length - 1, -1);
  } while (bytes[at] === Byte.Comma);
  rows.slacks[row] = slack;
  rows.firstGroup[row + 1] = group;

  scan.at = at;
  scan.endLine('"," or the end of the line');
}

/** Reads a group's length at `from`, and the spaces on both sides of it. */
function readGroup(scan: Scanner, from: number): number {
  scan.at = from;
  scan.peek();
  const start = scan.at;
  const length = scan.integer('a group length');
  if (length === 0) throw scan.input.expected(start, 'a group length of at least 1');
  scan.peek();
  return Math.min(length, ENDLESS);
}
