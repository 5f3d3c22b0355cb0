import { cellText } from '@aoc/core/explain';
import { Random } from '@aoc/core/generate';
import { answer, answers, explain, refusal, testDay } from '@aoc/testkit';
import day from '../src/index';
import explainer from '../workbench/explain';
import generator from '../workbench/generate';

await testDay(import.meta.url, {
  smallScale: 0.5,
  diagnosis: {
    faults: {
      'a tie counted as a win': { part: 1, lines: 2, columns: 14 },
      'the gap between the roots rounded': { part: 1, lines: 2, columns: 16 },
    },
  },
});

const sheet = (times, records) => `Time: ${times}\nDistance: ${records}`;

it('does not count a hold that only ties the record', () => {
  expect(answer(day, 1, sheet(10, 21))).toBe('3');
  expect(answer(day, 1, sheet(10, 20))).toBe('5');
});

it('answers 0 when a race cannot be won', () => {
  expect(answers(day, sheet('10 9', '25 1'))).toEqual(['0', '104']);
  expect(answers(day, sheet(0, 0))).toEqual(['0', '0']);
});

it('keeps leading zeros when it joins digits', () => {
  expect(answers(day, 'TIME:2 03\n\ndistance :0 00')).toEqual(['2', '202']);
});

it.each([
  ['just under 2^26', 2n ** 26n - 1n],
  ['2^26', 2n ** 26n],
  ['just past 2^27, where a double no longer holds the square', 2n ** 27n + 5n],
  ['15 digits', 10n ** 15n - 1n],
  ['just past 2^53', 2n ** 53n + 1n],
  ['5000 digits', 7n ** 5916n],
])('tells a tie from a win by one in a time of %s', (_, time) => {
  for (const hold of [1n, time / 3n, time / 2n - 1n]) {
    const distance = hold * (time - hold);
    expect(answer(day, 1, sheet(time, distance - 1n))).toBe(`${time - 2n * hold + 1n}`);
    expect(answer(day, 2, sheet(time, distance))).toBe(`${time - 2n * hold - 1n}`);
  }
});

it('takes numbers of 10,000 digits, and joins them into longer ones', () => {
  const nines = '9'.repeat(10_000);
  expect(answers(day, sheet(`${nines} ${nines}`, '0 0'))).toEqual([
    `${(10n ** 10_000n - 2n) ** 2n}`,
    `${10n ** 20_000n - 2n}`,
  ]);
});

it('multiplies many races exactly', () => {
  expect(answer(day, 1, sheet('8 '.repeat(3000), '0 '.repeat(3000)))).toBe(`${7n ** 3000n}`);
});

it.each([
  ['Distance: 1\nTime: 2', '1:1: expected "Time", found "Distance"'],
  ['Time:\nDistance:', '1:6: expected a number, found the end of the line'],
  ['Time: 4', '1:8: expected a line of distances, found the end of the input'],
  [sheet('4.5', 1), '1:8: expected a number or the end of the line, found "."'],
  [sheet('4 5', 1), '2:12: expected a distance for each time, found the end of the line'],
  [sheet(4, '1 2'), '2:13: expected the end of the line, as each time has its distance, found "2"'],
  [sheet(4, '1\nTime: 3'), '3:1: expected the end of the input, found "Time"'],
])('refuses %j', (text, message) => {
  expect(refusal(day, text)).toBe(message);
});

it('refuses a number of 10,001 digits', () => {
  expect(refusal(day, sheet(4, '1'.repeat(10_001)))).toMatch(
    '2:11: expected a number of at most 10000 digits',
  );
});

it('grades inputs of four races by the joined time, up to that of a real one', () => {
  for (let level = 1; level <= generator.graded.levels; level++) {
    const times = generator.graded.make(new Random(level), level).split('\n')[0].match(/\d+/g);
    expect(times).toHaveLength(4);
    expect(Number(times.join('')) / (80_000_000 / 4 ** (8 - level))).toBeCloseTo(1, 0);
  }
});

it('shows the winning holds, and those that only tie', () => {
  const { blocks, remark } = explain(day, explainer, sheet(10, 21)).parts[0];
  const { rows } = blocks.find(({ kind }) => kind === 'table');
  expect(rows.map((row) => row.map(cellText))).toEqual([['10', '21', '4 to 6', '3, 7', '3']]);
  expect(remark).toBe('holding for 3 of 10 only ties the record of 21, which is no win');
});
