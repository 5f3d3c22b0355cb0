import { times } from '@aoc/core';
import { cellText } from '@aoc/core/explain';
import { answers, explain, refusal, testDay } from '@aoc/testkit';
import day from '../src/index';
import explainer from '../workbench/explain';
import shrinker from '../workbench/shrink';

await testDay(import.meta.url, {
  diagnosis: {
    faults: {
      'stops at a row that sums to zero': { part: 1, lines: 1, columns: 20 },
      'minus signs are dropped': { part: 1, lines: 1, columns: 20 },
    },
  },
});

it('extends a single value, and a row whose differences never vanish', () => {
  expect(answers(day, '-7')).toEqual(['-7', '-7']);
  expect(answers(day, '1 2 4')).toEqual(['7', '1']);
});

it('goes on past differences that only add up to zero', () => {
  expect(answers(day, '4 1 0 1 4')).toEqual(['9', '9']);
});

it('stays exact when a column adds up past 2^53', () => {
  expect(answers(day, '999999999999999\n'.repeat(11))[0]).toBe('10999999999999989');
});

it('takes numbers of 10,000 digits', () => {
  const large = 10n ** 10_000n - 1n;
  expect(answers(day, `0 -${large}`)).toEqual([String(-2n * large), String(large)]);
});

it('extends a long row of low degree', () => {
  const row = times(5000, (x) => x ** 3 - 7 * x).join(' ');
  expect(answers(day, row)).toEqual([String(5000 ** 3 - 35_000), '6']);
});

it('notices one odd value far into a long row', () => {
  // The last of n values has the weight n towards the next, and ±1 towards the previous.
  expect(answers(day, `${'5 '.repeat(1999)}6`)).toEqual(['2005', '4']);
});

it('extends a row of full degree that fills 40 kB', () => {
  // The k-th difference of 1, -1, 1… is ±2^k.
  const row = '1 -1 '.repeat(8000);
  expect(answers(day, row)).toEqual([String(1n - 2n ** 16_000n), String(2n ** 16_000n - 1n)]);
});

it('refuses a row of over 50,000 values, and shorter rows that cost as much together', () => {
  expect(answers(day, '1 '.repeat(50_001))).toEqual(['limit', 'limit']);
  expect(answers(day, `${'1 '.repeat(25_000)}\n`.repeat(5))).toEqual(['limit', 'limit']);
});

it('extends a long row of numbers past 2^53', () => {
  const base = 10n ** 20n;
  const row = times(1100, (x) => base + 3n * BigInt(x)).join(' ');
  expect(answers(day, row)).toEqual([String(base + 3300n), String(base - 3n)]);
});

it.each([
  ['1 2\n3 +4', '2:3: expected a number, found "+"'],
  ['1 - 2', '1:4: expected a digit, found a space'],
  ['1-2', '1:2: expected a space, found "-"'],
])('refuses %j', (text, message) => {
  expect(refusal(day, text)).toBe(message);
});

it('refuses a number of 10,001 digits', () => {
  expect(refusal(day, '1'.repeat(10_001))).toMatch(/^1:1: expected a number of at most 10000 digits/);
});

it('draws the pyramid, extended both ways', () => {
  const [{ blocks, remark }] = explain(day, explainer, '4 1 0 1 4').parts;
  const pyramid = blocks
    .find(({ kind }) => kind === 'table')
    .rows.map((row) => cellText(row[1]).trim().split(/ +/).join(' '));
  expect(pyramid).toEqual(['9 4 1 0 1 4 9', '-5 -3 -1 1 3 5', '2 2 2 2 2', '0 0 0 0']);
  expect(remark).toBe('the values at depth 1 (-3 -1 1 3) add up to zero, but are not all zero');
});

it('counts no input as typical whose answer is negative', () => {
  expect(shrinker.isTypical(['5 6 7'])).toBe(true);
  // The value before this history is -1.
  expect(shrinker.isTypical(['1 3 5'])).toBe(false);
});
