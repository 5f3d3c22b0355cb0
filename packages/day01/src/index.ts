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
import { Byte, defineDay, NoAnswer } from '@aoc/core';
import { nearestDigit, NO_DIGIT } from './digits';
import { parseDocument, type CalibrationDocument } from './document';

export function calibrationValue(
  { input, starts }: CalibrationDocument,
  line: number,
  withWords: boolean,
): number {
  const { bytes } = input;
  const first = nearestDigit(bytes, starts[line], 1, withWords);
  if (first === NO_DIGIT) throw new NoAnswer('none', `line ${input.lineAt(starts[line])} has no digit`);
  let end = starts[line + 1] - 2;
  while (bytes[end] === Byte.Newline) end--;
  return 10 * first + nearestDigit(bytes, end, -1, withWords);
}

/** At most 99 a line, so the sum stays far below 2^53. */
function calibrate(document: CalibrationDocument, withWords: boolean): number {
  let sum = 0;
  for (let line = 0; line < document.count; line++) sum += calibrationValue(document, line, withWords);
  return sum;
}

export default defineDay({
  day: 1,
  title: 'Trebuchet?!',
  parse: parseDocument,
  part1: (document) => calibrate(document, false),
  part2: (document) => calibrate(document, true),
});
