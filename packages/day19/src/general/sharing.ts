/**
 * Where routes join, boxes multiply: 1,000 cuts in each category can make 10^12. One pass over the graph,
 * from the verdicts back to the start, finds two ways to keep them few.
 */
import { RATINGS } from '../box';
import type { Rules } from '../system';

const ALL_CATEGORIES = 0b1111;

export interface Shortcuts {
  /** The graph with its edges led past each rule that makes no difference to ratings of 1 to 4000. */
  readonly rules: Rules;
  /**
   * For a rule at which boxes may repeat, a bit for each category that is still tested from there on;
   * otherwise 0. Boxes never overlap, so they can repeat only once some category no longer matters.
   */
  readonly repeatsIn: Uint8Array;
}

export function findShortcuts(rules: Rules): Shortcuts {
  const { count, categories, cuts } = rules;
  const next = rules.next.slice(0, 2 * count);
  const isDone = new Uint8Array(count);
  const standIns = new Int32Array(count);
  const tested = new Uint8Array(count);
  const isEntered = new Uint8Array(count);
  const repeatsIn = new Uint8Array(count);
  // A rule that is not done yet lies on a cycle: it stays, and may test anything.
  const standIn = (rule: number): number => (rule >= 0 && isDone[rule] ? standIns[rule] : rule);
  const testedFrom = (rule: number): number => (rule < 0 ? 0 : isDone[rule] ? tested[rule] : ALL_CATEGORIES);

  inPostOrder(rules, (rule) => {
    const below = standIn(next[2 * rule + Number(cuts[rule] <= RATINGS.start)]);
    const above = standIn(next[2 * rule + Number(cuts[rule] < RATINGS.end)]);
    next[2 * rule] = below;
    next[2 * rule + 1] = above;
    standIns[rule] = below === above ? below : rule;
    tested[rule] = testedFrom(below) | testedFrom(above) | (below === above ? 0 : 1 << categories[rule]);
    isDone[rule] = 1;
    if (below === above) return;
    for (const target of [below, above]) {
      if (target < 0 || testedFrom(target) === ALL_CATEGORIES) continue;
      if (isEntered[target] || tested[target] !== tested[rule]) repeatsIn[target] = tested[target];
      isEntered[target] = 1;
    }
  });
  return { rules: { ...rules, next, start: standIn(rules.start) }, repeatsIn };
}

/** Visits each rule that the start leads to, after the rules that it leads to (but for cycles). */
function inPostOrder({ count, start, next }: Rules, visit: (rule: number) => void): void {
  const isSeen = new Uint8Array(count);
  const path = new Int32Array(count);
  const isNew = (rule: number): boolean => rule >= 0 && !isSeen[rule];
  path[0] = start;
  for (let depth = 0; depth >= 0;) {
    const rule = path[depth];
    isSeen[rule] = 1;
    if (isNew(next[2 * rule])) path[++depth] = next[2 * rule];
    else if (isNew(next[2 * rule + 1])) path[++depth] = next[2 * rule + 1];
    else visit(path[depth--]);
  }
}
