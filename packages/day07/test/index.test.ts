import { cellText } from '@aoc/core/explain';
import { answer, answers, explain, refusal, testDay } from '@aoc/testkit';
import day from '../src/index';
import explainer from '../workbench/explain';
import shrinker from '../workbench/shrink';
import { solution } from './solution';

await testDay(import.meta.url, {
  diagnosis: {
    faults: { 'five jokers form no group': { part: 2, lines: 2 } },
    programs: {
      'needs no --part for one unlabelled number that is never right at real size': {
        print: (text) =>
          `The result is ${solution(
            text.replace(/^\w+/gm, (hand) => [...hand].reverse().join('')),
            1,
          )}`,
        finds: {
          verdict: 'wrong',
          difference: { part: 1 },
          notes: [expect.stringContaining('Part 1 was assumed')],
        },
      },
    },
  },
});

/** With bids of 1, 10, 100… in rising order, the winnings spell out the ranks. */
const expectRising = (part, hands) => {
  const lines = hands.map((cards, index) => `${cards} ${10 ** index}`);
  const ranks = hands.map((_, index) => index + 1);
  expect(answer(day, part, lines.toReversed().join('\n'))).toBe(ranks.toReversed().join(''));
};

it('ranks the seven types', () => {
  expectRising(1, ['AKQJ9', 'KK234', 'QQ334', '99923', '88822', '77772', '22222']);
});

it('breaks a tie from the left, not by the highest card', () => {
  expectRising(1, ['2AAAA', '32222']);
});

it('lets jokers join the largest group', () => {
  expectRising(2, ['AKQT9', 'KJ234', 'QQ334', 'TJJ23', '99J22', '8JJJ2', '7JJJJ']);
});

it('ranks five jokers as the weakest five of a kind', () => {
  expectRising(2, ['AAAAK', 'JJJJJ', 'JJJJ2', '22222']);
});

it('ranks the earlier of two identical hands lower', () => {
  expect(answers(day, 'A2345 1\nA2345 10')).toEqual(['21', '21']);
});

it('stays exact past 2^53', () => {
  expect(answer(day, 1, '23456 9007199254740991\n33456 9007199254740991')).toBe('27021597764222973');
});

it('shows what the jokers play as, and the line of each hand', () => {
  const [, { rows, lines }] = explain(day, explainer, 'JJJJJ 3\n\nKJ2J2 5').parts[1].blocks;
  expect(rows.map((row) => row.map(cellText))).toEqual([
    ['1', 'KJ2J2', 'K2222', 'four of a kind', '5', '5'],
    ['2', 'JJJJJ', 'JJJJJ', 'five of a kind', '3', '6'],
  ]);
  expect(lines).toEqual([3, 1]);
});

it('counts neither a repeated hand nor a repeated bid as typical', () => {
  const typical = ['23456 2', '23457 1', '23457 2'].map((line) => shrinker.isTypical(['23456 1', line]));
  expect(typical).toEqual([false, false, true]);
});

it('names the place of a bad card', () => {
  expect(refusal(day, '23456 1\nQQ1JT 45')).toBe('2:3: expected a card (2-9, T, J, Q, K, A), found "1"');
});
