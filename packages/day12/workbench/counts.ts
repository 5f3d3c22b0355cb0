import { Work, type Exact } from '@aoc/core';
import { Counter } from '../src/counter';
import type { Row } from '../src/rows';

/** The arrangements of each row, unfolded to this many copies. */
export function countEach(rows: readonly Row[], copies: number, work = new Work()): Exact[] {
  const counter = new Counter(work);
  return rows.map((row) => counter.arrangements(row, copies));
}
