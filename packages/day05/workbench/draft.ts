/** An almanac with the seven maps of a real one, in a form that is easy to change and write out again. */
import { size, sortedBy } from '@aoc/core';
import type { Lines } from '@aoc/core/shrink';
import type { Almanac } from '../src/almanac';

export const CATEGORIES = [
  'seed',
  'soil',
  'fertilizer',
  'water',
  'light',
  'temperature',
  'humidity',
  'location',
];

export type Rule = [destination: number, source: number, length: number];

export interface Draft {
  readonly seeds: readonly number[];
  readonly maps: readonly (readonly Rule[])[];
}

/** No real map is empty, so a map that is to move nothing is written with this rule. */
const IDLE_RULE: Rule = [0, 0, 1];

export function draftOf({ seeds, chain }: Almanac): Draft {
  const maps = chain.map(({ rules }) =>
    sortedBy(rules, ({ line }) => line).map((rule): Rule => [
      rule.start + rule.shift,
      rule.start,
      Number(size(rule)),
    ]),
  );
  return { seeds, maps: maps.map((rules) => (String(rules) === String(IDLE_RULE) ? [] : rules)) };
}

export function writeDraft({ seeds, maps }: Draft): Lines {
  const sections = CATEGORIES.slice(1).flatMap((to, index) => [
    '',
    `${CATEGORIES[index]}-to-${to} map:`,
    ...(maps[index]?.length ? maps[index] : [IDLE_RULE]).map((rule) => rule.join(' ')),
  ]);
  return [`seeds: ${seeds.join(' ')}`, ...sections];
}
