/** The routes of parts and boxes, rule by rule. The solver keeps only where they end. */
import type { Box, Work } from '@aoc/core';
import { EVERY_PART, holds } from '../src/conditions';
import { divide, type Piece } from '../src/index';
import { CATEGORIES, type Condition, type Part, type Rule, type System, type Workflow } from '../src/system';

/** Such as `a<2006`. */
export const spellCondition = ({ category, sign, value }: Condition): string =>
  `${CATEGORIES[category]}${sign}${value}`;

/** Each workflow that a part enters, with the rules that it tries there. In a loop it has no end. */
export function* route({ start }: System, part: Part): Iterable<[Workflow, tried: Rule[]]> {
  for (let workflow: Workflow | undefined = start; workflow;) {
    const rules: readonly Rule[] = workflow.rules;
    const taken = rules.findIndex(({ condition }) => !condition || holds(condition, part));
    yield [workflow, rules.slice(0, taken + 1)];
    workflow = rules[taken].next;
  }
}

/** To make a piece takes several times as long as to try a rule on a part. */
const STEPS_PER_PIECE = 5;

export interface PieceFrom extends Piece {
  readonly workflow: Workflow;
}

/** Every piece that a rule sends on, depth first and in the order of the rules. In a loop it has no end. */
export function* pieces({ start }: System, work: Work): Iterable<PieceFrom> {
  const waiting: PieceFrom[] = [];
  function enter(workflow: Workflow, whole: Box): void {
    work.spend(STEPS_PER_PIECE * workflow.rules.length);
    for (const { rule, box } of divide(whole, workflow).reverse()) waiting.push({ workflow, rule, box });
  }
  enter(start, EVERY_PART);
  for (let piece = waiting.pop(); piece; piece = waiting.pop()) {
    yield piece;
    if (piece.rule.next) enter(piece.rule.next, piece.box);
  }
}
