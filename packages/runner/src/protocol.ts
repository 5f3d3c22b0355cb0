/** What the command and a day's process say to each other. */
import type { Change } from '@aoc/core/film';

/** The pipe for reports, each a line of JSON. It blocks, so a day that floods it must wait, and nothing is lost in a kill. */
export const REPORTS_FD = 3;

export type Stream = 'out' | 'err';

export interface Size {
  readonly columns: number;
  readonly rows?: number;
}

export interface Call {
  /** A method of `Tasks`, and its arguments. */
  readonly task: string;
  readonly args: readonly unknown[];
  /** Of those streams that lead to a terminal. */
  readonly sizes: Partial<Record<Stream, Size>>;
  readonly hasKeyboard: boolean;
  /** What the day gives to `show` is wanted. */
  readonly isFilmed: boolean;
}

/** `finish` lets what the day has left running come to its end. `end` ends it, with the programs that it started. */
export type Order = Call | 'finish' | 'end';

/** The fields of an error, as its class does not survive the way. */
export interface Thrown {
  readonly name: string;
  readonly message: string;
  readonly stack?: string;
  readonly code?: unknown;
}

export type Report =
  | { readonly kind: 'started' }
  | { readonly kind: 'printed'; readonly stream: Stream; readonly text: string }
  | { readonly kind: 'frame'; readonly change: Change }
  | { readonly kind: 'keyboard'; readonly isWaiting: boolean }
  /** The day is about to change the terminal's settings, which are these, as `stty -g` gives them. */
  | { readonly kind: 'terminal'; readonly settings: string }
  /** The day has left something running, such as a timer. */
  | { readonly kind: 'busy' }
  /** The value may hold what JSON cannot, so it is in V8's own format, as base64. */
  | { readonly kind: 'done'; readonly value: string }
  | { readonly kind: 'threw'; readonly error: Thrown }
  /** The day's thread is gone. */
  | { readonly kind: 'exited'; readonly status: number | string; readonly error?: Thrown };
