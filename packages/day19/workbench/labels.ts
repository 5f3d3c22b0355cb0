import { times } from '@aoc/core';
import { ACCEPT, CATEGORIES, type Rules } from '../src/system';
import { holdingSide } from './routes';

/** A rule as the input has it. */
export interface Label {
  readonly workflow: string;
  /** How many workflows come before its own in the input. */
  readonly position: number;
  readonly isFirst: boolean;
  /** A workflow's last rule has none. */
  readonly condition?: { readonly text: string; readonly category: number; readonly number: number };
  /** A workflow's name, `A` or `R`. */
  readonly target: string;
}

/** Per rule, what the solver's graph was made from. */
export function labelRules(rules: Rules): Label[] {
  const { count, names, workflows, categories, cuts, next } = rules;
  const texts = times(names.size, (name) => names.text(name));
  const nameAt = (rule: number): string => (rule >= 0 ? texts[workflows[rule]] : rule === ACCEPT ? 'A' : 'R');
  let position = -1;
  return times(count, (rule) => {
    const isFirst = workflows[rule - 1] !== workflows[rule];
    if (isFirst) position++;
    const side = holdingSide(rules, rule);
    const label = { workflow: nameAt(rule), position, isFirst, target: nameAt(next[2 * rule + side]) };
    if (next[2 * rule] === next[2 * rule + 1]) return label;
    const [category, number] = [categories[rule], cuts[rule] - side];
    return {
      ...label,
      condition: { text: `${CATEGORIES[category]}${'<>'[side]}${number}`, category, number },
    };
  });
}

/** Such as `a<2006:qkq`. */
export function spellRule({ condition, target }: Label): string {
  return condition ? `${condition.text}:${target}` : target;
}
