import { NoAnswer } from './errors';
import type { Input } from './input';

/** A `number` must be a safe integer: past 2^53, give a BigInt. Other years' answers may be text. */
export type Answer = number | bigint | string;

export type Part = 1 | 2;

/** An integer that the puzzle fixes, and that users may change with `--set name=value`. */
export interface Parameter {
  readonly default: bigint;
  /** The least value allowed; without it, any sign will do. */
  readonly min?: bigint;
  readonly about: string;
}

export type Params<Name extends string = string> = Readonly<Record<Name, bigint>>;

/**
 * One puzzle. `parse` throws an `InputError` on text that does not fit; a part throws `NoAnswer`.
 * The parts are pure: they leave the model as it is, and run alone or in either order.
 */
export interface Day<Model = unknown, Name extends string = string> {
  /** 2023 if left out. */
  readonly year?: number;
  readonly day: number;
  readonly title: string;
  readonly params?: Readonly<Record<Name, Parameter>>;
  /** For a rule between parameters: what is wrong, if anything. */
  checkParams?(params: Params<Name>): string | undefined;
  /** Never called with an empty input. */
  parse(input: Input): Model;
  part1(model: Model, params: Params<Name>): Answer;
  /** The last day of an event has none. */
  part2?(model: Model, params: Params<Name>): Answer;
}

export function defineDay<Model, Name extends string = never>(day: Day<Model, Name>): Day<Model, Name> {
  return day;
}

/** The body of a part that is still to be written. */
export function notSolvedYet(_model?: unknown): never {
  throw new NoAnswer('unsolved', 'not solved yet');
}
