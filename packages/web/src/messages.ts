/** What the page and its worker say to each other. */
import type { Place } from '@aoc/core';
import type { Change } from '@aoc/core/film';
import type { Result } from '@aoc/core/run';

/** The number of one of our days, or the package name of one of the user's, such as `2024-day06`. */
export type DayKey = number | string;

export type Params = Readonly<Record<string, string>>;

/** An input to solve, or one to generate. With no day it is recognised, and has the puzzle's own parameters. */
export type Job =
  | { readonly text: string; readonly day: DayKey | undefined; readonly params: Params }
  | { readonly seed: number; readonly day: DayKey };

export interface Field {
  readonly name: string;
  readonly about: string;
  readonly default: string;
  /** The value in the puzzle's example, if that is another. */
  readonly example?: string;
  /** False for a limit. */
  readonly changesAnswer: boolean;
}

export interface Failure {
  readonly message: string;
  readonly place?: Place;
  readonly isLoadFailure?: boolean;
}

/** A job ends with `generated`, `working` or `failure`. Solving tells its `day` first, and then for each part any `frame` and the `result`. */
export type Update =
  | { readonly kind: 'generated'; readonly seed: number; readonly text: string }
  | {
      readonly kind: 'day';
      readonly day: number;
      readonly fields: readonly Field[];
      readonly looksLike?: number;
      readonly oddLines?: readonly number[];
    }
  | { readonly kind: 'frame'; readonly change: Change }
  | { readonly kind: 'result'; readonly result: Result }
  | { readonly kind: 'working'; readonly html: string }
  | ({ readonly kind: 'failure' } & Failure);
