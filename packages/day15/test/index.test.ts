import { times } from '@aoc/core';
import { cellText } from '@aoc/core/explain';
import { answer, answers, explain, refusal, testDay } from '@aoc/testkit';
import day from '../src/index';
import explainer from '../workbench/explain';
import shrinker from '../workbench/shrink';
import reference from './reference';

await testDay(import.meta.url, {
  runs: 80,
  diagnosis: {
    faults: {
      'the newline is hashed': { part: 1, lines: 1, columns: 8 },
      'a removed lens keeps its place': { part: 2, lines: 1, columns: 40 },
    },
  },
});

const byReference = (text) => {
  const steps = reference.parse([text]);
  return [reference.part1(steps), reference.part2(steps)].map(String);
};

// "a" hashes to 97 × 17 mod 256 = 113. A run of 256 letters "a" hashes to 0, so it does not change a label's box.
const BOX = 114;
const NEIGHBOUR = 'a'.repeat(257);

it('replaces a lens in place, but puts one that was removed at the back', () => {
  expect(answer(day, 2, `a=5,${NEIGHBOUR}=10,a=1`)).toBe(String(BOX * (1 + 2 * 10)));
  expect(answer(day, 2, `a=5,${NEIGHBOUR}=10,a-,a=1`)).toBe(String(BOX * (10 + 2 * 1)));
});

it('gives a lens of focal length 0 a slot', () => {
  expect(answer(day, 2, `a=0,${NEIGHBOUR}=1`)).toBe(String(BOX * 2));
});

it('keeps hundreds of lenses in one box', () => {
  // "A" and "Q" are 16 apart, so labels with as many of each hash alike in any order.
  const labels = times(600, (at) => `${'A'.repeat(at)}Q${'A'.repeat(599 - at)}`);
  const text = labels.map((label, index) => `${label}=${index}`).join();
  expect(answers(day, text)).toEqual(byReference(text));
});

it('fills the boxes in the same way after tens of thousands of steps', () => {
  const text = `b=2,a=5,${NEIGHBOUR}=10,a-,${'c=1,c-,'.repeat(15_000)}a=3,${NEIGHBOUR}=4,a=1,d-`;
  expect(answers(day, text)).toEqual(byReference(text));
});

it('takes labels as typed, whatever they mean to JavaScript', () => {
  const text = 'constructor=3,toString-,Constructor=4,valueOf=007,constructor=5';
  expect(answers(day, text)).toEqual(byReference(text));
});

it('drops white space even inside a label or a number', () => {
  expect(answers(day, 'a b\n=1\t2 ,\n\nc\u2003d\f-,ab\u00a0=3\n4')).toEqual(byReference('ab=12,cd-,ab=34'));
});

it('stays exact past 2^53', () => {
  expect(answer(day, 2, 'a=9007199254740991')).toBe(String(9007199254740991n * BigInt(BOX)));
});

it.each([
  ['a=1,,b-', '1:5: expected a label, found ","'],
  ['a=1,', '1:5: expected a label, found the end of the line'],
  ['a = 1,\nb 2', '2:3: expected "=" or "-", found "2"'],
  ['a\u2003=\u3000\u20031\n,\u2003?', '2:3: expected a label, found "?"'],
  ['aé-', '1:2: expected "=" or "-", found "é" (U+00E9)'],
  ['a=-1', '1:3: expected a focal length, found "-"'],
  ['a-\nb-', '2:1: expected "," or the end of the input, found "b"'],
  ['\f', '1:2: expected a label, found the end of the line'],
  [
    'a=9007199254740992',
    '1:3: expected a focal length of at most 9007199254740991 (2^53 - 1), found "9007199254740992"',
  ],
])('refuses %j', (text, message) => {
  expect(refusal(day, text)).toBe(message);
});

it('shows each hash as it grows, and the lenses in their slots', () => {
  const [hashes, lenses] = explain(day, explainer, 'a=5,a-,a=2,a=1').parts.map(
    ({ blocks }) => blocks.find(({ total }) => total).rows,
  );
  expect(hashes[1]).toEqual(['2', 'a-', '113 126', '126']);
  expect(lenses).toEqual([['113', '1', 'a', '3', '114 × 1 × 1', '114']]);
});

it('shows what each step does to its box', () => {
  const [, { rows }] = explain(day, explainer, 'a-,a=5,a=2,a-').parts[1].blocks;
  expect(rows.map((row) => row.slice(3).map(cellText))).toEqual([
    ['not there', ''],
    ['added', '[a 5]'],
    ['replaced', '[a 2]'],
    ['removed', ''],
  ]);
});

it('does not call an input typical if every box ends empty', () => {
  expect(['ab=1,cd-', 'ab=1,ab-'].map((line) => shrinker.isTypical([line]))).toEqual([true, false]);
});
