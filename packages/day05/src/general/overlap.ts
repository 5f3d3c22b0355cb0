import type { Input } from '@aoc/core';
import type { Rule, Rules } from '../almanac';

/** Refuses the first line that repeats the start of an earlier one, or else the lowest two rules that overlap. */
export function requireNoOverlap(rules: Rules, input: Input): void {
  const repeatOffset = ([a, b]: Rule[]): number => (a.start === b.start ? b.offset : Infinity);
  let overlap: Rule[] | undefined;
  for (let index = 1; index < rules.length; index++) {
    const [a, b] = [rules.at(index - 1), rules.at(index)];
    if (a && b && b.start < a.end && (!overlap || repeatOffset([a, b]) < repeatOffset(overlap)))
      overlap = [a, b];
  }
  if (!overlap) return;
  const [earlier, later] = overlap.map(({ offset }) => offset).sort((a, b) => a - b);
  const found = `one that overlaps that of line ${input.lineAt(earlier)}`;
  throw input.expected(later, 'a source range apart from the others of its map', found);
}
