/** What the page and its worker say to each other. */
import type { Place } from '@aoc/core';
import type { Result } from '@aoc/core/run';

export type Params = Readonly<Record<string, string>>;

export interface Job {
  /** The input, or the seed to generate one from. */
  readonly source: string | Uint8Array | { readonly seed: number };
  /** The day that is open, if one is. */
  readonly day: number | undefined;
  /**
   * How sure that day is to be the input's. `chosen`: the user has just said so. `earlier choice`: they said so
   * of another input. `unknown`: nobody has.
   */
  readonly certainty: 'chosen' | 'earlier choice' | 'unknown';
  /** They belong to `day`, and are dropped if another is recognised. */
  readonly params: Params;
}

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
  /** Days to offer to solve the input as. */
  readonly offers?: readonly number[];
  /** No day could be settled on. */
  readonly isDayOpen?: boolean;
  readonly isLoadFailure?: boolean;
}

/** They come in this order, with a `result` after each part. The last is `working` or `failure`. */
export type Update =
  | { readonly kind: 'text'; readonly text: string }
  | {
      readonly kind: 'day';
      readonly day: number;
      readonly fields: readonly Field[];
      readonly looksLike?: number;
    }
  | { readonly kind: 'result'; readonly result: Result }
  | { readonly kind: 'working'; readonly html: string }
  | ({ readonly kind: 'failure' } & Failure);
