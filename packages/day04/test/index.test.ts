import { cellText } from '@aoc/core/explain';
import { answer, answers, explain, refusal, testDay } from '@aoc/testkit';
import day from '../src/index';
import explainer from '../workbench/explain';

await testDay(import.meta.url, {
  smallScale: 0.05,
  diagnosis: {
    faults: {
      'a split on single spaces': { part: 1, lines: 2, columns: 20 },
      'copies win nothing': { part: 2, lines: 3, columns: 30 },
    },
  },
});

const cardsWith = (...matches) =>
  matches
    .map((count, index) => {
      const side = Array.from({ length: count }, (_, number) => number).join(' ');
      return `Card ${index + 1}: ${side} | ${side}`;
    })
    .join('\n');

it('reads padded ids and numbers, any case, and no spaces round punctuation', () => {
  expect(answers(day, 'Card   1:  5 17 |  5  9\nCARD 002 :07 8|8 7')).toEqual(['3', '3']);
});

it('counts a repeated number once, small or large', () => {
  expect(answer(day, 1, 'Card 1: 4 4 5 | 4 4 4 6 6')).toBe('1');
  expect(answer(day, 1, 'Card 1: 4000 4000 5000 | 4000 4000 4000 6000 6000')).toBe('1');
});

it('matches numbers of any size, and only equal ones', () => {
  const card = 'Card 1: 9007199254740991 1000 999 4294967297 | 1 999 9007199254740990 1000 9007199254740991';
  expect(answer(day, 1, card)).toBe('4');
});

it('carries no number over to the next card', () => {
  expect(answer(day, 1, 'Card 1: 3 3000 | 4\nCard 2: 5 5000 | 3 3000')).toBe('0');
});

it('wins cards in file order, and drops wins past the last', () => {
  expect(answer(day, 2, 'Card 9: 1 | 1\nCard 2: 1 2 3 | 1 2 3')).toBe('3');
});

it.each([30, 31, 32, 53, 54, 55, 1500])('scores %i matches exactly', (count) => {
  expect(answer(day, 1, cardsWith(count, 1))).toBe(`${2n ** BigInt(count - 1) + 1n}`);
});

it('counts copies exactly past 2^53', () => {
  expect(answer(day, 2, cardsWith(...Array(100).fill(100)))).toBe(`${2n ** 100n - 1n}`);
});

it('falls back to one copy after a huge run ends', () => {
  const run = Array.from({ length: 80 }, (_, index) => 79 - index);
  expect(answer(day, 2, cardsWith(...run, 0, 0))).toBe(`${2n ** 80n + 1n}`);
});

it.each([
  ['Cart 1: 2 | 3', '1:1: expected "Card", found "Cart"'],
  ['Card : 2 | 3', '1:6: expected a card id, found ":"'],
  ['Card 1 2 | 3', '1:8: expected ":", found "2"'],
  ['Card 1: 2 3', '1:12: expected a number or "|", found the end of the line'],
  ['Card 1: 2 | -3', '1:13: expected a number or the end of the line, found "-"'],
  [
    'Card 1: 9007199254740992 | 3',
    '1:9: expected a number of at most 9007199254740991 (2^53 - 1), found "9007199254740992"',
  ],
])('refuses %s', (text, message) => {
  expect(refusal(day, text)).toBe(message);
});

it('names the cards that win each card', () => {
  const { blocks, remark } = explain(day, explainer, cardsWith(2, 1, 1)).parts[1];
  const { rows } = blocks.find(({ kind }) => kind === 'table');
  expect(rows.map((row) => row.map(cellText))).toEqual([
    ['1', '2', '2-3', '', '1'],
    ['2', '1', '3', '1', '2'],
    ['3', '1', '1 past the end', '1-2', '4'],
  ]);
  expect(remark).toBe('the cards have 2, 1, 1 matches');
});
