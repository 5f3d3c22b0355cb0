/** What only very long routes meet: the work limit, and loops. */
import { NoAnswer } from '@aoc/core';
import { spellPart, type Rules } from '../system';

const NEARBY_RULES = 64;

/** The work of going from one rule to another. A far jump waits for memory if the graph outgrows the cache. */
export function stepsOfMove(from: number, to: number, ruleCount: number): number {
  if (ruleCount <= 10_000 || Math.abs(to - from) <= NEARBY_RULES) return 1;
  return ruleCount <= 50_000 ? 3 : ruleCount <= 120_000 ? 5 : 16;
}

/** For a part that is going round, and has come to this rule. */
export function loopError({ names, workflows }: Rules, rule: number, ratings: ArrayLike<number>): NoAnswer {
  const workflow = names.quote(workflows[rule]);
  return new NoAnswer('none', `the part ${spellPart(ratings)} loops for ever through workflow ${workflow}`);
}
