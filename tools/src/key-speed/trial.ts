import type { Random } from '@aoc/core/generate';

/** One task, solved twice by the same method. */
export interface Trial {
  /** What the keys are, and what holds them. */
  readonly about: string;
  /** At scale 1, it is as large as a puzzle's. */
  input(random: Random, scale: number): string;
  /** With core's plain functions, as the docs teach. */
  onCore(text: string): unknown;
  /** With no library, and template strings for keys. */
  plain(text: string): unknown;
}

export const [DX, DY] = [
  [0, 1, 0, -1],
  [-1, 0, 1, 0],
];

export const rowsOf = (text: string): string[] => text.trim().split('\n');
