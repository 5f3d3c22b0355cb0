/**
 * Day 12: Hot Springs.
 *
 * Pack a row's groups to the left, one gap after each. The springs left over are its slack, and an
 * arrangement only says how far each group is shifted right: never less than the group before it,
 * never more than the slack. So one short table, of the ways to have used up each shift, is moved on
 * group by group with a running sum:
 *
 *     ?#????? 2,1      shift     0  1  2  3
 *                      start     1  1  0  0     the gap before the first group cannot pass the "#"
 *                      after 2   1  2  2  2
 *                      after 1   1  3  5  7     the last entry is the answer
 *
 * A shift adds to the sum if the group fits there, and a "#" where the gap would be clears the sum.
 * Only the window of shifts that can be reached is visited, which halves the work.
 */
import { defineDay, sumOf, type Exact, type Work } from '@aoc/core';
import { Counter } from './counter';
import { readRows, type Row } from './rows';

function totalArrangements(rows: readonly Row[], unfold: number, work: Work): Exact {
  const counter = new Counter(work);
  return sumOf(rows, (row) => counter.arrangements(row, unfold));
}

export default defineDay({
  day: 12,
  title: 'Hot Springs',
  pure: true,
  params: { unfold: { default: 5n, min: 1n, about: 'copies of each row in part 2' } },
  work: { steps: 2e9, task: 'counting arrangements' },
  parse: readRows,
  part1: (rows, _, work) => totalArrangements(rows, 1, work),
  part2: (rows, { unfold }, work) => totalArrangements(rows, Number(unfold), work),
});
