/** An almanac with the seven usual maps, in a form that is easy to change and write out again. */
import type { Lines } from '@aoc/core/shrink';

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

const numbersIn = (line: string): number[] => (line.match(/\d+/g) ?? []).map(Number);

/** Reads lines that are known to parse, and takes the maps in file order. */
export function readDraft(lines: Lines): Draft {
  const [seeds, ...rest] = lines.filter((line) => line.trim() !== '');
  const maps: Rule[][] = [];
  for (const line of rest) {
    const [destination, source, length] = numbersIn(line);
    if (line.includes(':')) maps.push([]);
    else maps[maps.length - 1].push([destination, source, length]);
  }
  return { seeds: numbersIn(seeds), maps };
}

export function writeDraft({ seeds, maps }: Draft): Lines {
  const sections = CATEGORIES.slice(1).flatMap((to, index) => [
    '',
    `${CATEGORIES[index]}-to-${to} map:`,
    ...(maps[index] ?? []).map((rule) => rule.join(' ')),
  ]);
  return [`seeds: ${seeds.join(' ')}`, ...sections];
}
