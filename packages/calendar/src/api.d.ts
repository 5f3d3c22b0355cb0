// The library's whole interface. This file is published as its types.

export interface SolveOptions {
  /** 2023 if left out. */
  year?: number;
  /** Both parts if left out. */
  part?: 1 | 2;
  /** The day's parameters: integers, as numbers, BigInts or decimal strings. */
  params?: Readonly<Record<string, number | bigint | string>>;
}

/** Why a part has no answer. */
export interface Reason {
  code: 'none' | 'several' | 'limit' | 'unsolved';
  message: string;
}

export interface Result {
  year: number;
  day: number;
  /** `null` if the part has no answer; left out if it was not asked for, or the day lacks it. */
  part1?: string | null;
  part2?: string | null;
  reasons?: { part1?: Reason; part2?: Reason };
  /** For an answer that is a picture in the site's font: what it spells. */
  letters?: { part1?: string; part2?: string };
  ms: { parse: number; part1?: number; part2?: number };
}

/**
 * Solves an input for a day, given as `7`, `'07'` or `'day07'`. Rejects with an `InputError` if the text does
 * not fit the day's form, and with an error whose `code` is `'usage'` for an unknown day, part or parameter.
 */
export function solve(
  day: number | string,
  input: string | Uint8Array | ArrayBuffer,
  options?: SolveOptions,
): Promise<Result>;

export class InputError extends Error {
  constructor(message: string);
  readonly code: 'input';
  /** From 1, in the text as it was given; undefined for a fault of the whole text. */
  readonly line: number | undefined;
  readonly column: number | undefined;
}
