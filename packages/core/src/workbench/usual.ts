/** What a day's `usual.ts` is built from: a cheap description of its usual input, used to recognise it. */
import type { Input } from '../parse/input';

const GLANCE_BYTES = 6000;
const GLANCE_LINES = 40;

/** A quick look at an input. */
export interface Glance {
  /** The first few lines, blank ones included. The first is cut short if it is very long. */
  readonly lines: readonly string[];
  /** Whether any of these ASCII characters appears anywhere in the input. */
  has(characters: string): boolean;
}

/** Stricter than the day's grammar, so that no real input fits two days. */
export type LooksUsual = (glance: Glance) => boolean;

export function glanceAt(input: Input): Glance {
  const lines = input.slice(0, GLANCE_BYTES).split('\n', GLANCE_LINES + 1);
  return {
    lines: lines.length > 1 ? lines.slice(0, -1) : lines,
    has: (characters) => [...characters].some((character) => input.bytes.includes(character.charCodeAt(0))),
  };
}

/** Whether every line that is not blank matches. */
export function everyLine({ lines }: Glance, pattern: RegExp): boolean {
  return lines.every((line) => line === '' || pattern.test(line));
}

/** Whether the lines form one rectangle in which every row matches. */
export function isGridOf({ lines }: Glance, row: RegExp): boolean {
  return lines.every((line) => line.length === lines[0].length && row.test(line));
}
