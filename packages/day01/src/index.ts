/**
 * Day 1: Trebuchet?!
 *
 * Only a line's first and last digits count, so search inwards from each end and stop at the first find.
 * Each search asks "does a digit start here?" and uses up no letters, so words are free to overlap:
 *
 *     x t w o n e k
 *     → t w o            first 2
 *           o n e ←      last 1
 */
import { Byte, defineDay, isDigit, lowerCase, NoAnswer, streamLines, sumOf, times } from '@aoc/core';
import type { Input, Scanner } from '@aoc/core';

export const WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
/** Per character code, the words that begin with it: two at most, and mostly none. */
const WORDS_BY_INITIAL = times(128, (code) => WORDS.filter((word) => word.charCodeAt(0) === code));

/** A line is the stretch of `input.bytes` from `start` up to `end`. */
export interface Line {
  readonly input: Input;
  readonly start: number;
  readonly end: number;
}

function readLine(scan: Scanner): Line {
  const start = scan.skipName('a letter or a digit');
  if (scan.bytes[scan.at] !== Byte.Newline) throw scan.expected('a letter or a digit');
  return { input: scan.input, start, end: scan.at };
}

function startsWith(bytes: Uint8Array, at: number, word: string): boolean {
  for (let index = 0; index < word.length; index++)
    if (lowerCase(bytes[at + index]) !== word.charCodeAt(index)) return false;
  return true;
}

/** The digit that starts here, as a figure or perhaps as a word. */
export function digitAt(bytes: Uint8Array, at: number, withWords: boolean): number | undefined {
  if (isDigit(bytes[at])) return bytes[at] - Byte.Zero;
  if (!withWords) return undefined;
  for (const word of WORDS_BY_INITIAL[lowerCase(bytes[at])])
    if (startsWith(bytes, at, word)) return WORDS.indexOf(word) + 1;
  return undefined;
}

export function calibrationValue({ input, start, end }: Line, withWords: boolean): number {
  let first: number | undefined;
  let last: number | undefined;
  for (let at = start; at < end && first === undefined; at++) first = digitAt(input.bytes, at, withWords);
  if (first === undefined) throw new NoAnswer('none', `line ${input.lineAt(start)} has no digit`);
  for (let at = end - 1; last === undefined; at--) last = digitAt(input.bytes, at, withWords);
  return 10 * first + last;
}

export default defineDay({
  day: 1,
  title: 'Trebuchet?!',
  pure: true,
  parse: (input) => streamLines(input, readLine),
  part1: (lines) => sumOf(lines, (line) => calibrationValue(line, false)),
  part2: (lines) => sumOf(lines, (line) => calibrationValue(line, true)),
});
