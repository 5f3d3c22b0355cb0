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
 * Only the window of shifts that can be reached is visited, which halves the work. Unfolding builds
 * nothing: the pattern is read as a ring.
 */
import { defineDay, Sum, Work, workParameter, type Exact } from '@aoc/core';
import { Counter } from './counter';
import { parseRows, type Rows } from './rows';

/** What placing a group costs, apart from one step for each shift. */
const STEPS_PER_GROUP = 12;

/** The groups that unfolding adds. Rows without slack are never unfolded. */
function addedGroups(rows: Rows, unfold: bigint): bigint {
  let groups = 0;
  for (let row = 0; row < rows.count; row++) {
    if (rows.slacks[row] > 0) groups += rows.firstGroup[row + 1] - rows.firstGroup[row];
  }
  return BigInt(groups) * (unfold - 1n);
}

function totalArrangements(rows: Rows, unfold: bigint, limit: bigint): Exact {
  const work = new Work(limit, 'counting arrangements');
  // Paid in advance, so that a hopeless `unfold` is refused at once.
  if (unfold > 1n) work.spend(Number(addedGroups(rows, unfold)) * STEPS_PER_GROUP);
  const counter = new Counter(rows, work);
  const copies = Number(unfold);
  const sum = new Sum();
  for (let row = 0; row < rows.count; row++) sum.addExact(counter.arrangements(row, copies));
  return sum.total;
}

export default defineDay({
  day: 12,
  title: 'Hot Springs',
  params: {
    unfold: { default: 5n, min: 1n, about: 'copies of each row in part 2' },
    work: workParameter(2e9),
  },
  parse: parseRows,
  part1: (rows, { work }) => totalArrangements(rows, 1n, work),
  part2: (rows, { unfold, work }) => totalArrangements(rows, unfold, work),
});
