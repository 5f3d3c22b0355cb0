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
 * A box is never empty, so a route with more rules than the graph has is a loop that real parts enter.
 * In a tree each rule meets one box at most. Where workflows are shared, sharing.ts keeps the boxes few.
 */
import { defineDay, Sum, Work, workParameter, type Exact } from '@aoc/core';
import { BoxCounter } from './boxes';
import { Memo } from './memo';
import { ACCEPT, loopError, stepsPerRule, type Rules } from './rules';
import { findShortcuts } from './sharing';
import { parseSystem, type System } from './system';

/** Follows the part whose ratings begin at `first`. */
export function isAccepted(rules: Rules, ratings: Float64Array, first: number, work: Work): boolean {
  const { count, categories, cuts, next } = rules;
  let rule = rules.start;
  let depth = 0;
  for (; rule >= 0; depth++) {
    if (depth === count) throw loopError(rules, rule, ratings.subarray(first));
    rule = next[2 * rule + +(ratings[first + categories[rule]] >= cuts[rule])];
  }
  work.spend(depth * stepsPerRule(rules));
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

function acceptedCombinations(system: System, work: Work): number {
  if (system.isTree) return new BoxCounter(system.rules, work).count();
  const { rules, repeatsIn } = findShortcuts(system.rules);
  return new BoxCounter(rules, work, new Memo(repeatsIn, work)).count();
}

export default defineDay({
  day: 19,
  title: 'Aplenty',
  params: { work: workParameter(1_000_000_000) },
  parse: parseSystem,
  part1: (system, { work }) => acceptedRatings(system, new Work(work, 'sorting the parts')),
  part2: (system, { work }) =>
    acceptedCombinations(system, new Work(work, 'splitting the ranges of ratings')),
});
