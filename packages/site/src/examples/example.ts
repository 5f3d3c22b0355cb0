import type { GivenParams, PartKey } from '@aoc/core/run';

export interface Example {
  readonly text: string;
  /** The part that shows it first. */
  readonly part: number;
  /** Its case file. */
  readonly expected: Partial<Record<PartKey, string>> & { params?: GivenParams; guessed?: true };
}

export const PART_KEYS = ['part1', 'part2'] as const;
export const MENTIONS_EXAMPLE = /\bexamples?\b/i;
export const LOOKS_BACK =
  /\b(above|same|again|earlier|previous|original|first|before|that example|in this example)\b/i;
