/** The routes of parts and boxes, rule by rule. The solver keeps only where they end. */
import { LOWEST, PAST_HIGHEST, type Rules } from './rules';

/** Per category, a half-open range. */
export type Box = readonly (readonly [start: number, end: number])[];

/** A box that `rule` sends on to `target`, which is a rule or a verdict. */
export interface Piece {
  readonly box: Box;
  readonly rule: number;
  readonly target: number;
}

/** The side of a rule, 0 for below its cut, on which its condition holds. The other goes to the next rule. */
export function holdingSide({ next }: Rules, rule: number): number {
  return +(next[2 * rule] === rule + 1);
}

export function volume(box: Box): number {
  return box.reduce((product, [start, end]) => product * (end - start), 1);
}

/** The rules that a part meets, and then its verdict. In a loop it has no end. */
export function* route({ start, categories, cuts, next }: Rules, part: ArrayLike<number>): Iterable<number> {
  let rule = start;
  for (; rule >= 0; rule = next[2 * rule + +(part[categories[rule]] >= cuts[rule])]) yield rule;
  yield rule;
}

/** Every piece that a rule sends on, depth first and in the order of the rules. In a loop it has no end. */
export function* pieces(rules: Rules): Iterable<Piece> {
  const { categories, cuts, next } = rules;
  const waiting: Piece[] = [];
  const split = (box: Box, rule: number): void => {
    const [start, end] = box[categories[rule]];
    const halves: Box = [
      [start, Math.min(end, cuts[rule])],
      [Math.max(start, cuts[rule]), end],
    ];
    const holding = holdingSide(rules, rule);
    for (const side of [1 - holding, holding]) {
      if (halves[side][0] >= halves[side][1]) continue;
      waiting.push({ box: box.with(categories[rule], halves[side]), rule, target: next[2 * rule + side] });
    }
  };
  split(
    Array.from({ length: 4 }, () => [LOWEST, PAST_HIGHEST]),
    rules.start,
  );
  for (let piece = waiting.pop(); piece; piece = waiting.pop()) {
    yield piece;
    if (piece.target >= 0) split(piece.box, piece.target);
  }
}
