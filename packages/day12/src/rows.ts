import { alphabet, Byte, readLines, type Input, type Scanner } from '@aoc/core';

export interface Row {
  readonly springs: string;
  readonly groups: readonly number[];
  /** The working springs beyond one between each two groups. Negative if the groups cannot fit. */
  readonly slack: number;
}

const SPRING = alphabet('.#?', 'a spring (".", "#" or "?")');

function readGroup(scan: Scanner): number {
  const mark = scan.mark();
  const length = scan.integer('a group length');
  if (length === 0) throw scan.expected('a group length of at least 1', mark);
  return length;
}

/** ??.?##?.?? 1,3,1 */
function readRow(scan: Scanner): Row {
  const springs = scan.symbols(SPRING);
  if (scan.bytes[scan.at] !== Byte.Space)
    throw scan.expected(`${SPRING.description}, or a space and the groups`);
  const groups = scan.separatedBy(',', readGroup);
  const slack = groups.reduce((left, group) => left - group - 1, springs.length + 1);
  return { springs, groups, slack };
}

export const readRows = (input: Input): Row[] => readLines(input, readRow, '"," or the end of the line');
