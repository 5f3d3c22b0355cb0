import { holdingSide } from './routes';
import { CATEGORIES } from './rules';
import type { System } from './system';

const LONGEST_NAME = 24;

/** A rule as the input has it. */
export interface Label {
  readonly workflow: string;
  readonly isFirst: boolean;
  /** A workflow's last rule has none. */
  readonly condition?: { readonly text: string; readonly category: number; readonly number: number };
}

/** Per rule, what the solver's graph was made from. */
export function labelRules({ rules, names, entries }: System): Label[] {
  const nameAt = new Map(Array.from(entries, (entry, name) => [entry - 1, names.text(name)]));
  let workflow = '';
  return Array.from({ length: rules.count }, (_, rule) => {
    const name = nameAt.get(rule);
    const isFirst = name !== undefined;
    if (isFirst) workflow = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;
    if (rule + 1 === rules.count || nameAt.has(rule + 1)) return { workflow, isFirst };
    const side = holdingSide(rules, rule);
    const [category, number] = [rules.categories[rule], rules.cuts[rule] - side];
    const text = `${CATEGORIES[category]}${'<>'[side]}${number}`;
    return { workflow, isFirst, condition: { text, category, number } };
  });
}
