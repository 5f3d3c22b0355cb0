/**
 * Day 19: Aplenty.
 *
 * Part 1 follows each part through the workflows. Part 2 follows all parts at once, as a four-dimensional box
 * that each rule cuts in two:
 *
 *     in{x<1500:A,m>3000:R,A}      x 1..4000 --+-- x 1..1499                        A
 *                                              +-- x 1500..4000 --+-- m 3001..4000  R
 *                                                                 +-- m 1..3000     A
 *
 * Real workflows form a tree, so each rule meets one box at most, and the boxes stay few.
 */
import { defineDay, isEmpty, sumOf, volume, type Box, type Work } from '@aoc/core';
import { EVERY_PART, holds, splitBox } from './conditions';
import { countWithSharing } from './general/boxes';
import { loopError } from './general/loop';
import { readSystem, type Part, type Rule, type System, type Workflow } from './system';

/** The parts that one rule sends to its target. */
export interface Piece {
  readonly rule: Rule;
  readonly box: Box;
}

export function isAccepted({ start, rules }: System, part: Part, work: Work): boolean {
  for (let workflow = start, tried = 0; ;) {
    for (const { condition, target, next } of workflow.rules) {
      work.spend(1);
      // To try more rules than there are, the part must have met one of them twice.
      if (++tried > rules.length) throw loopError(part, workflow);
      if (condition && !holds(condition, part)) continue;
      if (!next) return target === 'A';
      workflow = next;
      break;
    }
  }
}

/** Each rule takes its piece of the box, and leaves the rest to the rules after it. */
export function divide(box: Box, { rules }: Workflow): Piece[] {
  const pieces: Piece[] = [];
  for (const rule of rules) {
    const [taken, rest] = rule.condition ? splitBox(box, rule.condition) : [box, box];
    if (!taken.some(isEmpty)) pieces.push({ rule, box: taken });
    box = rest;
  }
  return pieces;
}

/** Whether no rule leads back to `in`, and no two lead to the same workflow. */
export function isTree({ start, rules }: System): boolean {
  const entered = [start, ...rules.map(({ next }) => next).filter(Boolean)];
  return new Set(entered).size === entered.length;
}

function countInTree({ start }: System): number {
  let accepted = 0;
  const waiting = divide(EVERY_PART, start);
  for (let piece = waiting.pop(); piece; piece = waiting.pop()) {
    const { rule, box } = piece;
    if (rule.next) for (const smaller of divide(box, rule.next)) waiting.push(smaller);
    else if (rule.target === 'A') accepted += Number(volume(box));
  }
  return accepted;
}

export default defineDay({
  day: 19,
  title: 'Aplenty',
  pure: true,
  mostMiB: 8, // the records of a rule take many times the memory of its text
  work: { steps: 1_000_000_000, task: 'following the workflows' },
  parse: readSystem,
  part1: (system, _, work) =>
    sumOf(system.parts, (part) => (isAccepted(system, part, work) ? sumOf(part, Number) : 0)),
  part2: (system, _, work) => (isTree(system) ? countInTree(system) : countWithSharing(system, work)),
});
