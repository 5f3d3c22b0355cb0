import { Byte } from '@aoc/core';

export const WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

export const NO_DIGIT = -1;
const CASE_BIT = 32;

/** The low five bits of a letter are the same in either case. */
function pairKey(first: number, second: number): number {
  return ((first & 31) << 5) | (second & 31);
}

/** No two words begin with the same two letters, so a pair leaves one digit to try, or 0 for none. */
const DIGIT_BY_PAIR = new Uint8Array(1 << 10);
WORDS.forEach((word, index) => (DIGIT_BY_PAIR[pairKey(word.charCodeAt(0), word.charCodeAt(1))] = index + 1));

/** The digit whose word starts at this letter, or NO_DIGIT. */
export function wordAt(bytes: Uint8Array, at: number): number {
  const digit = DIGIT_BY_PAIR[pairKey(bytes[at], bytes[at + 1])];
  if (digit === 0) return NO_DIGIT;
  const word = WORDS[digit - 1];
  for (let index = 0; index < word.length; index++) {
    if ((bytes[at + index] | CASE_BIT) !== word.charCodeAt(index)) return NO_DIGIT;
  }
  return digit;
}

/**
 * The first digit met on a walk from `at`, rightwards (step 1) or leftwards (-1), or NO_DIGIT. Letters come
 * after "9" in ASCII, so one comparison stops the walk at a figure or at the end of the line.
 */
export function nearestDigit(bytes: Uint8Array, at: number, step: 1 | -1, withWords: boolean): number {
  for (let byte = bytes[at]; byte > Byte.Nine; byte = bytes[(at += step)]) {
    // `pairKey`, written out: few letters begin a word, and the others then cost no call.
    if (!withWords || DIGIT_BY_PAIR[((byte & 31) << 5) | (bytes[at + 1] & 31)] === 0) continue;
    const digit = wordAt(bytes, at);
    if (digit !== NO_DIGIT) return digit;
  }
  return bytes[at] === Byte.Newline ? NO_DIGIT : bytes[at] - Byte.Zero;
}
