/** What a day's `reference.ts` is built from: a slow, literal reading of the rules, for tests only. */
import type { Params } from '@aoc/core';

export type ReferenceAnswer = bigint | number | 'none' | 'several';

export interface Reference<Model = unknown> {
  /** Gets the lines trimmed, with single spaces. Calls `malformed` on exactly what is an input error. */
  parse(lines: string[]): Model;
  part1(model: Model, params: Params): ReferenceAnswer;
  part2?(model: Model, params: Params): ReferenceAnswer;
}

export function defineReference<Model>(reference: Reference<Model>): Reference<Model> {
  return reference;
}

export class Malformed extends Error {}
export class TooBig extends Error {}

export function malformed(): never {
  throw new Malformed();
}

/** For a part that the literal method could not finish. The properties fail if that is common. */
export function tooBig(): never {
  throw new TooBig();
}

/** The groups of a pattern that the text must match. */
export function groups(text: string | undefined, pattern: RegExp): string[] {
  return (pattern.exec(text ?? malformed()) ?? malformed()).slice(1);
}

export function records(lines: readonly string[]): string[] {
  return lines.filter((line) => line !== '');
}

/** A number within the limit that holds for inputs. */
export function integer(text: string): bigint {
  const value = /^-?\d+$/.test(text) ? BigInt(text) : malformed();
  return value >= 2n ** 53n || value <= -(2n ** 53n) ? malformed() : value;
}

/** The rows of a rectangle in which each must match. */
export function rectangle(lines: readonly string[], row: RegExp): string[] {
  return lines.map((line) =>
    line !== '' && line.length === lines[0].length && row.test(line) ? line : malformed(),
  );
}

export function sum(values: readonly (bigint | number)[]): bigint {
  return values.reduce<bigint>((total, value) => total + BigInt(value), 0n);
}

export function product(values: readonly (bigint | number)[]): bigint {
  return values.reduce<bigint>((total, value) => total * BigInt(value), 1n);
}
