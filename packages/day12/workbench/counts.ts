import { Work, type Exact, type Input } from '@aoc/core';
import { Counter } from '../src/counter';
import { readRecords } from '../src/rows';

/** The arrangements of each row, unfolded to this many copies. */
export function countEach(input: Input, copies: bigint, limit = 2n ** 53n): Exact[] {
  const counter = new Counter(input, Number(copies), new Work(limit, 'counting arrangements'));
  return Array.from(readRecords(input).rows, (row) => counter.arrangements(row));
}
