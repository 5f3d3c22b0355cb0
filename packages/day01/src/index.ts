/**
 * Day 1: Trebuchet?!
 *
 * Only a line's first and last digits count, so search inwards from each end and stop at the first find.
 * Each search asks "does a digit start here?" and uses up no letters, so words are free to overlap:
 *
 *     x t w o n e k
 *     → t w o            first 2
 *           o n e ←      last 1
 *
 * One regular expression does both searches. In `(?=(digit)).*(digit)`, the lookahead finds the first digit
 * without taking it. Then `.*` runs to the end of the line, and steps back until a digit starts.
 */
import { defineDay, NoAnswer, readLines, sumOf, type Exact, type Scanner } from '@aoc/core';

export const WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** What each part takes for a digit, as a regular expression. */
export const FIGURE = '\\d';
export const FIGURE_OR_WORD = [FIGURE, ...WORDS].join('|');

export interface Line {
  readonly text: string;
  readonly lineNumber: number;
}

/** kq4mfive8zr */
function readLine(scan: Scanner): Line {
  const text = scan.name('a letter or a digit');
  const end = scan.at;
  if (!scan.atLineEnd()) throw scan.expected('a letter or a digit', end);
  return { text, lineNumber: scan.line };
}

/** Both "7" and "seven" are 7. */
export function digitValue(digit: string): number {
  return digit.length === 1 ? Number(digit) : WORDS.indexOf(digit.toLowerCase()) + 1;
}

function calibrate(lines: readonly Line[], digit: string): Exact {
  const firstAndLast = new RegExp(`(?=(${digit})).*(${digit})`, 'i');
  return sumOf(lines, ({ text, lineNumber }) => {
    const found = firstAndLast.exec(text);
    if (!found) throw new NoAnswer('none', `line ${lineNumber} has no digit`);
    return 10 * digitValue(found[1]) + digitValue(found[2]);
  });
}

export default defineDay({
  day: 1,
  title: 'Trebuchet?!',
  pure: true,
  parse: (input) => readLines(input, readLine),
  part1: (lines) => calibrate(lines, FIGURE),
  part2: (lines) => calibrate(lines, FIGURE_OR_WORD),
});
