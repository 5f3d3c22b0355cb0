/** What the page and its worker say to each other. */
import type { Place } from '@aoc/core';
import type { Result } from '@aoc/core/run';

export type Source =
  | { readonly kind: 'given'; readonly input: string | Uint8Array }
  | { readonly kind: 'sample' }
  | { readonly kind: 'generated'; readonly seed: number };

export interface Job {
  readonly source: Source;
  readonly day: number | undefined;
  /** Solve as the day that the input looks like, if there is one, and else as `day`. */
  readonly recognise: boolean;
  /** They belong to `day`, and are dropped if another is recognised. */
  readonly params: Readonly<Record<string, string>>;
}

export interface Field {
  readonly name: string;
  readonly value: string;
  readonly about: string;
}

/** They come in this order. The last is `working` or `failure`. */
export type Update =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'day'; readonly day: number; readonly title: string; readonly fields: readonly Field[] }
  | { readonly kind: 'result'; readonly result: Result; readonly remark: string | undefined }
  | { readonly kind: 'working'; readonly html: string }
  | { readonly kind: 'failure'; readonly message: string; readonly place: Place | undefined };
