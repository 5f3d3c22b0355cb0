import { defineReference, groups, records, sum, type ReferenceAnswer } from '@aoc/testkit/reference';

const WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** Every digit of the line, from trying each spelling at each place. */
function digitsOf(line: string, words: string[]): number[] {
  return [...line].flatMap((character, at) => {
    if (/\d/.test(character)) return [Number(character)];
    return words.flatMap((word, index) => (line.startsWith(word, at) ? [index + 1] : []));
  });
}

function calibrate(lines: string[], words: string[]): ReferenceAnswer {
  const digitLists = lines.map((line) => digitsOf(line, words));
  if (digitLists.some((digits) => digits.length === 0)) return 'none';
  return sum(digitLists.map((digits) => 10 * digits[0] + digits[digits.length - 1]));
}

export default defineReference({
  parse: (lines) => records(lines).map((line) => groups(line, /^([a-z\d]+)$/i)[0].toLowerCase()),
  part1: (lines) => calibrate(lines, []),
  part2: (lines) => calibrate(lines, WORDS),
});
