/**
 * Day 19: Aplenty.
 *
 * The workflows are one graph of rules, each of which cuts a category in two. Part 1 follows each part
 * through it. Part 2 follows all parts at once, as a four-dimensional box that the rules split:
 *
 *     in{x<1500:A,m>3000:R,A}      x 1..4000 --+-- x 1..1499                        A
 *                                              +-- x 1500..4000 --+-- m 3001..4000  R
 *                                                                 +-- m 1..3000     A
 *
 * Real workflows form a tree, so each rule meets one box at most, and the boxes stay few.
 */
import { defineDay, isEmpty, split, Sum, volume, Work, workParameter, type Box, type Exact } from '@aoc/core';
import { EVERY_PART, narrowed } from './box';
import { countWithSharing } from './general/boxes';
import { loopError, stepsOfMove } from './general/long-routes';
import { ACCEPT, readSystem, REJECT, type Rules, type System } from './system';

/** Follows the part whose ratings begin at `first`. A route with more rules than there are is a loop. */
export function isAccepted(rules: Rules, ratings: Float64Array, first: number, work: Work): boolean {
  const { count, categories, cuts, next } = rules;
  let [rule, steps] = [rules.start, 0];
  for (let passed = 0; rule >= 0; passed++) {
    if (passed === count) throw loopError(rules, rule, ratings.subarray(first));
    const target = next[2 * rule + Number(ratings[first + categories[rule]] >= cuts[rule])];
    steps += stepsOfMove(rule, target, count);
    rule = target;
  }
  work.spend(steps);
  return rule === ACCEPT;
}

function acceptedRatings({ rules, ratings }: System, work: Work): Exact {
  const sum = new Sum();
  for (let first = 0; first < ratings.length; first += 4) {
    if (!isAccepted(rules, ratings, first, work)) continue;
    for (let category = 0; category < 4; category++) sum.add(ratings[first + category]);
  }
  return sum.total;
}

/** Gives up if there are more boxes than a tree would make, which takes a shared workflow or a loop. */
export function countAsTree({ count, start, categories, cuts, next }: Rules, work: Work): number | undefined {
  const waiting: { box: Box; rule: number }[] = [{ box: EVERY_PART, rule: start }];
  let [accepted, boxes] = [0, 0];
  for (let piece = waiting.pop(); piece; piece = waiting.pop()) {
    if (++boxes > count) return undefined;
    const { box, rule } = piece;
    const halves = split(box[categories[rule]], cuts[rule]);
    for (let side = 0; side < 2; side++) {
      const target = next[2 * rule + side];
      if (target === REJECT || isEmpty(halves[side])) continue;
      const half = narrowed(box, categories[rule], halves[side]);
      if (target === ACCEPT) accepted += Number(volume(half));
      else waiting.push({ box: half, rule: target });
    }
  }
  work.spend(boxes);
  return accepted;
}

function acceptedCombinations({ rules }: System, work: Work): number {
  return countAsTree(rules, work) ?? countWithSharing(rules, work);
}

export default defineDay({
  day: 19,
  title: 'Aplenty',
  pure: true,
  params: { work: workParameter(1_000_000_000) },
  parse: readSystem,
  part1: (system, { work }) => acceptedRatings(system, new Work(work, 'sorting the parts')),
  part2: (system, { work }) =>
    acceptedCombinations(system, new Work(work, 'splitting the ranges of ratings')),
});
