import { cellText } from '@aoc/core/explain';
import { runDay } from '@aoc/core/run';
import { answer, answers, explain, refusal, testDay } from '@aoc/testkit';
import day from '../src/index';
import explainer from '../workbench/explain';

await testDay(import.meta.url, {
  diagnosis: {
    faults: {
      'words matched without overlap': { part: 2, lines: 1, columns: 10 },
      'a lone digit used once': { part: 1, lines: 1, columns: 1 },
    },
  },
});

it.each([
  ['oneight', '18'],
  ['twone', '21'],
  ['threeight', '38'],
  ['fiveight', '58'],
  ['sevenine', '79'],
  ['eightwo', '82'],
  ['eighthree', '83'],
  ['nineight', '98'],
])('reads both words of %s', (line, value) => {
  expect(answer(day, 2, line)).toBe(value);
});

it('uses a lone digit as both first and last', () => {
  expect(answers(day, 'kk6k')).toEqual(['66', '66']);
});

it('takes 0 as a digit, but not "zero" or "ten"', () => {
  expect(answers(day, 'zero40ten')).toEqual(['40', '40']);
});

it('finds a word after a false start, in any case', () => {
  expect(answer(day, 2, 'ninINe5fFour')).toBe('94');
});

it('reads no word across a line end, or with a figure for a letter', () => {
  expect(answer(day, 2, '1tw\no2\n3ix4wo')).toBe(String(11 + 22 + 34));
});

it('names the line without a digit, and still answers the other part', () => {
  expect(runDay(day, '\n12\n\nsix\n')).toMatchObject({
    part2: '78',
    reasons: { part1: { code: 'none', message: 'line 4 has no digit' } },
  });
  expect(answers(day, 'abc\n1')).toEqual(['none', 'none']);
});

it('refuses anything but letters and digits', () => {
  expect(refusal(day, 'a1\nb-2')).toBe('2:2: expected a letter or a digit, found "-"');
  expect(refusal(day, 'a1 b2')).toBe('1:3: expected a letter or a digit, found a space');
});

it('marks words that overlap', () => {
  const { blocks, remark } = explain(day, explainer, '1twone').parts[1];
  const { rows } = blocks.find(({ kind }) => kind === 'table');
  expect(rows.map((row) => row.map(cellText))).toEqual([['1twone', '12~1', '11']]);
  expect(remark).toBe('the last digit is "one", which shares its "o" with "two"');
});
