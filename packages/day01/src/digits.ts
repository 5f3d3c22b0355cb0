import { Byte, isDigit, lowerCase } from '@aoc/core';

export const WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

export const NO_DIGIT = -1;

/** Gives the digit that starts at an offset, or NO_DIGIT. */
export type DigitReader = (bytes: Uint8Array, at: number) => number;

/** The low five bits of a letter are the same in either case. */
function pairKey(first: number, second: number): number {
  return ((first & 31) << 5) | (second & 31);
}

/** No two words begin with the same two letters, so a pair leaves one digit to try, or 0 for none. */
const DIGIT_BY_PAIR = new Uint8Array(1 << 10);
WORDS.forEach((word, index) => (DIGIT_BY_PAIR[pairKey(word.charCodeAt(0), word.charCodeAt(1))] = index + 1));

export function figureAt(bytes: Uint8Array, at: number): number {
  return isDigit(bytes[at]) ? bytes[at] - Byte.Zero : NO_DIGIT;
}

export function figureOrWordAt(bytes: Uint8Array, at: number): number {
  const byte = bytes[at];
  if (isDigit(byte)) return byte - Byte.Zero;
  const digit = DIGIT_BY_PAIR[pairKey(byte, bytes[at + 1])];
  return digit !== 0 && spells(bytes, at, WORDS[digit - 1]) ? digit : NO_DIGIT;
}

function spells(bytes: Uint8Array, at: number, word: string): boolean {
  for (let index = 0; index < word.length; index++) {
    if (lowerCase(bytes[at + index]) !== word.charCodeAt(index)) return false;
  }
  return true;
}
