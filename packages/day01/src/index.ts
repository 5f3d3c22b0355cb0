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
import { defineDay, NoAnswer } from '@aoc/core';
import { figureAt, figureOrWordAt, NO_DIGIT, type DigitReader } from './digits';
import { parseDocument, type CalibrationDocument } from './document';

/** The value of the line in `bytes[start..end)`, or NO_DIGIT. */
function calibrationValue(bytes: Uint8Array, start: number, end: number, digitAt: DigitReader): number {
  let first = NO_DIGIT;
  for (let at = start; first === NO_DIGIT; at++) {
    if (at === end) return NO_DIGIT;
    first = digitAt(bytes, at);
  }
  // This search needs no bound: at the latest it stops at the first digit.
  let last = NO_DIGIT;
  for (let at = end - 1; last === NO_DIGIT; at--) last = digitAt(bytes, at);
  return 10 * first + last;
}

/** At most 99 a line, so the sum stays far below 2^53. */
function calibrate({ input, count, starts }: CalibrationDocument, digitAt: DigitReader): number {
  let sum = 0;
  for (let line = 0; line < count; line++) {
    const value = calibrationValue(input.bytes, starts[line], starts[line + 1] - 1, digitAt);
    if (value === NO_DIGIT) throw new NoAnswer('none', `line ${input.lineAt(starts[line])} has no digit`);
    sum += value;
  }
  return sum;
}

export default defineDay({
  day: 1,
  title: 'Trebuchet?!',
  parse: parseDocument,
  part1: (document) => calibrate(document, figureAt),
  part2: (document) => calibrate(document, figureOrWordAt),
});
