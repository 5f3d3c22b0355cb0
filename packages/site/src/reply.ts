import type { Verdict } from '@aoc/core/case';
import { plainText } from './html';

/** What the site said to an answer. `text` is its own words. */
export type Reply = { readonly text: string } & (
  | { readonly kind: 'verdict'; readonly verdict: Verdict; readonly waitMs: number }
  | { readonly kind: 'too soon'; readonly waitMs: number }
  | { readonly kind: 'wrong level' | 'unrecognised' }
);

const MINUTE_MS = 60_000;
const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const UNIT_MS: Readonly<Record<string, number>> = { h: 60 * MINUTE_MS, m: MINUTE_MS, s: 1000 };

function penaltyMs(text: string): number {
  const [, amount, unit] = /please wait (\w+) (h|m|s)(?:our|inute|econd)/i.exec(text.toLowerCase()) ?? [];
  return amount === undefined
    ? 0
    : (Number(amount) || Math.max(1, NUMBER_WORDS.indexOf(amount))) * UNIT_MS[unit];
}

function timeLeftMs(text: string): number {
  const left = /You have ((?:\d+[hms] ?)+) left to wait/.exec(text)?.[1] ?? '1m';
  return [...left.matchAll(/(\d+)([hms])/g)].reduce(
    (ms, [, amount, unit]) => ms + Number(amount) * UNIT_MS[unit],
    0,
  );
}

export function readReply(page: HTMLElement): Reply {
  const article = page.querySelector('article');
  const text = plainText(article ?? page).replaceAll('’', "'");
  if (!article) return { kind: 'unrecognised', text };
  if (text.includes("That's the right answer")) return { kind: 'verdict', verdict: 'right', waitMs: 0, text };
  if (text.includes("That's not the right answer")) {
    const verdict = (['too high', 'too low'] as const).find((hint) => text.includes(hint)) ?? 'wrong';
    return { kind: 'verdict', verdict, waitMs: penaltyMs(text), text };
  }
  if (text.includes('You gave an answer too recently'))
    return { kind: 'too soon', waitMs: timeLeftMs(text), text };
  return {
    kind: text.includes("You don't seem to be solving the right level") ? 'wrong level' : 'unrecognised',
    text,
  };
}
