import { NoAnswer } from '@aoc/core';

export const CATEGORIES = 'xmas';

/** What stands in place of a rule where a route ends. */
export const ACCEPT = -1;
export const REJECT = -2;

/** Part 2's ratings are LOWEST up to, but without, PAST_HIGHEST. */
export const LOWEST = 1;
export const PAST_HIGHEST = 4001;

/**
 * All the workflows as one graph, in file order. Each rule cuts one category in two, and leads to a rule or
 * a verdict on each side. A workflow's last rule has the same on both.
 */
export interface Rules {
  readonly count: number;
  readonly start: number;
  /** Indexes into CATEGORIES. */
  readonly categories: Uint8Array;
  readonly cuts: Float64Array;
  /** At 2 · rule, where ratings below the cut go; after it, where the rest go. */
  readonly next: Int32Array;
  /** The quoted name of a rule's workflow, for messages. */
  workflowOf(rule: number): string;
}

/** The work of following one rule. In a graph too large for the processor's cache, it takes far longer. */
export function stepsPerRule({ count }: Rules): number {
  return count > 50_000 ? 16 : count > 10_000 ? 3 : 1;
}

/** For a part that has passed as many rules as there are, and so is now going round. */
export function loopError(rules: Rules, rule: number, ratings: ArrayLike<number>): NoAnswer {
  const part = [...CATEGORIES].map((category, index) => `${category}=${ratings[index]}`).join(',');
  return new NoAnswer('none', `the part {${part}} loops for ever through workflow ${rules.workflowOf(rule)}`);
}
