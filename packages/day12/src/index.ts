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
 * Only the window of shifts that can be reached is visited, which halves the work. Unfolding copies
 * nothing: the springs, with one "?" to join their ends, are read as a ring.
 */
import { defineDay, sumOf, Work, workParameter, type Exact } from '@aoc/core';
import { Counter } from './counter';
import { readRecords, type Records } from './rows';

/** What placing a group costs, apart from one step for each shift. */
const STEPS_PER_GROUP = 12;

function totalArrangements({ input, rows }: Records, unfold: bigint, limit: bigint): Exact {
  const work = new Work(limit, 'counting arrangements');
  // The groups that unfolding adds are paid for in advance, so that a hopeless `unfold` is refused at once.
  const groups = unfold === 1n ? 0 : sumOf(rows, (row) => (row.slack > 0 ? row.groups.length : 0));
  work.spend(Number(BigInt(groups) * (unfold - 1n)) * STEPS_PER_GROUP);
  const counter = new Counter(input, Number(unfold), work);
  return sumOf(rows, (row) => counter.arrangements(row));
}

export default defineDay({
  day: 12,
  title: 'Hot Springs',
  pure: true,
  params: {
    unfold: { default: 5n, min: 1n, about: 'copies of each row in part 2' },
    work: workParameter(2e9),
  },
  parse: readRecords,
  part1: (records, { work }) => totalArrangements(records, 1n, work),
  part2: (records, { unfold, work }) => totalArrangements(records, unfold, work),
});
