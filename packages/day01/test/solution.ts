import type { Solution } from '@aoc/testkit';

const WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

export const solution: Solution = (text, part, fault) => {
  const digit = part === 1 ? '(\\d)' : `(\\d|${WORDS.join('|')})`;
  const pattern = new RegExp(fault === 'words matched without overlap' ? digit : `(?=${digit})`, 'g');
  let sum = 0;
  for (const line of text.trim().split('\n')) {
    const digits = [...line.matchAll(pattern)].map(([, found]) => Number(found) || WORDS.indexOf(found) + 1);
    if (fault === 'a lone digit used once' && digits.length === 1) sum += digits[0];
    else sum += 10 * digits[0] + digits[digits.length - 1];
  }
  return sum;
};
