/** The routes of parts and boxes, rule by rule. The solver keeps only where they end. */
import { chunks, isEmpty, split, type Box } from '@aoc/core';
import { EVERY_PART, narrowed } from '../src/box';
import type { Rules, System } from '../src/system';

/** A box that `rule` sends on to `target`, which is a rule or a verdict. */
export interface Piece {
  readonly box: Box;
  readonly rule: number;
  readonly target: number;
}

/** Each part's four ratings. */
export const partsOf = ({ ratings }: System): number[][] => chunks(ratings, 4);

/** The side of a rule, 0 for below its cut, on which its condition holds. The other goes to the next rule. */
export function holdingSide({ next }: Rules, rule: number): number {
  return Number(next[2 * rule] === rule + 1);
}

/** The rules that a part meets, and then its verdict. In a loop it has no end. */
export function* route({ start, categories, cuts, next }: Rules, part: readonly number[]): Iterable<number> {
  let rule = start;
  for (; rule >= 0; rule = next[2 * rule + Number(part[categories[rule]] >= cuts[rule])]) yield rule;
  yield rule;
}

/** Every piece that a rule sends on, depth first and in the order of the rules. In a loop it has no end. */
export function* pieces(rules: Rules): Iterable<Piece> {
  const { categories, cuts, next } = rules;
  const waiting: Piece[] = [];
  const sendOn = (box: Box, rule: number): void => {
    const halves = split(box[categories[rule]], cuts[rule]);
    const holding = holdingSide(rules, rule);
    for (const side of [1 - holding, holding].filter((one) => !isEmpty(halves[one])))
      waiting.push({
        box: narrowed(box, categories[rule], halves[side]),
        rule,
        target: next[2 * rule + side],
      });
  };
  sendOn(EVERY_PART, rules.start);
  for (let piece = waiting.pop(); piece; piece = waiting.pop()) {
    yield piece;
    if (piece.target >= 0) sendOn(piece.box, piece.target);
  }
}
