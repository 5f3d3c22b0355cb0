import {
  answer,
  answers,
  refusal,
  testDiagnosis,
  testExplanations,
  testProperties,
  testSamples,
} from '@aoc/testkit';
import explainer from './explain';
import generator from './generate';
import day from './index';
import reference from './reference';
import shrinker from './shrink';
import { solution } from './testing/solution';

testSamples(day, import.meta.url);
testProperties({ day, generator, reference });
testExplanations({ day, generator, explainer });
testDiagnosis({
  day,
  generator,
  shrinker,
  solution,
  faults: { 'five jokers form no group': { part: 2, lines: 2 } },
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

it('names the place of a bad card', () => {
  expect(refusal(day, '23456 1\nQQ1JT 45')).toBe('2:3: expected a card (2-9, T, J, Q, K, A), found "1"');
});
