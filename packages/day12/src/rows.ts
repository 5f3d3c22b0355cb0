import { Byte, streamLines, type Input, type Scanner } from '@aoc/core';

export interface Row {
  /** The springs are the `length` bytes of the input from `start`. */
  readonly start: number;
  readonly length: number;
  /** Those that do not fit are not kept, as there may be a hundred million of them. */
  readonly groups: readonly number[];
  /** The working springs beyond one between each two groups. Negative if the groups cannot fit. */
  readonly slack: number;
}

export interface Records {
  readonly input: Input;
  readonly rows: Iterable<Row>;
}

const A_SPRING = 'a spring (".", "#" or "?")';
const SPRINGS = new Uint8Array(256);
SPRINGS[Byte.Dot] = SPRINGS[Byte.Hash] = SPRINGS[Byte.Question] = 1;

function readGroup(scan: Scanner): number {
  scan.peek(); // skips spaces
  const start = scan.at;
  const length = scan.integer('a group length');
  if (length === 0) throw scan.expected('a group length of at least 1', start);
  return length;
}

function readRow(scan: Scanner): Row {
  const start = scan.at;
  while (SPRINGS[scan.bytes[scan.at]]) scan.at++;
  if (scan.at === start) throw scan.expected(A_SPRING);
  if (scan.bytes[scan.at] !== Byte.Space) throw scan.expected(`${A_SPRING}, or a space and the groups`);
  const length = scan.at - start;
  const groups: number[] = [];
  let slack = length + 1;
  do {
    const group = readGroup(scan);
    slack -= group + 1;
    if (slack >= 0) groups.push(group);
  } while (scan.accept(Byte.Comma));
  return { start, length, groups, slack };
}

export function readRecords(input: Input): Records {
  return { input, rows: streamLines(input, readRow, '"," or the end of the line') };
}
