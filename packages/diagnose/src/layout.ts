/** Works out where a program prints each part's answer, from its output on inputs whose answers we know. */
import type { Part } from '@aoc/core';
import type { Found, Output } from './output';
import type { Answers } from './puzzle';

/** Per part: after its label, or so many numbers from the end. */
export type Layout = Partial<Record<Part, 'label' | number>>;

export interface Probe {
  readonly output: Output;
  readonly expected: Answers;
}

const BOTH: Layout = { 1: 2, 2: 1 };

export function find(output: Output, place: Layout[Part], part: Part): Found | undefined {
  return place === undefined
    ? undefined
    : place === 'label'
      ? output.labelled[part]
      : output.plain.at(-place);
}

/** Two numbers printed in the same way, and nothing else. */
function isPair({ plain }: Output): boolean {
  const shapes = plain.map(({ line }) => line.replace(/-?\d+/g, ''));
  return plain.length === 2 && shapes[0] === shapes[1];
}

/** How far the last number is from a part's answer, as a ratio. */
function distance({ output, expected }: Probe, part: Part): number {
  const size = (value?: string): number => Math.log(Math.abs(Number(value)) + 1);
  return Math.abs(size(output.plain.at(-1)?.value) - size(expected[part])) || 0;
}

export function layoutOf(probes: readonly Probe[], parts: readonly Part[], wanted: Part | undefined): Layout {
  const labelled = parts.filter((part) => probes.some(({ output }) => output.labelled[part]));
  if (labelled.length > 0) return Object.fromEntries(labelled.map((part) => [part, 'label']));
  const spoken = probes.filter(({ output }) => output.plain.length > 0);
  if (spoken.length === 0) return {};
  if (parts.length === 1) return { 1: 1 };

  // An input whose two answers are equal cannot tell the parts apart.
  const hits = (part: Part, place: number): number =>
    spoken.filter(
      ({ output, expected }) =>
        expected[1] !== expected[2] && find(output, place, part)?.value === expected[part],
    ).length;
  if (hits(1, 2) > hits(1, 1) || (hits(1, 1) === 0 && spoken.every(({ output }) => isPair(output))))
    return BOTH;

  const nearer = distance(spoken[0], 1) <= distance(spoken[0], 2) ? 1 : 2;
  return { [wanted ?? (hits(1, 1) === hits(2, 1) ? nearer : hits(1, 1) > hits(2, 1) ? 1 : 2)]: 1 };
}
