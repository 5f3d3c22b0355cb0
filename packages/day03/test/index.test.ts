import { cellText } from '@aoc/core/explain';
import { answer, answers, explain, refusal, testDay } from '@aoc/testkit';
import day from '../src/index';
import explainer from '../workbench/explain';
import shrinker from '../workbench/shrink';

await testDay(import.meta.url, {
  isGrid: true,
  diagnosis: {
    faults: {
      "a number at a row's end dropped": { part: 1, lines: 4 },
      'equal numbers taken for one': { part: 2, lines: 8 },
    },
    programs: {
      'finds a program wrong that always says 0': {
        print: () => '0',
        finds: {
          verdict: 'wrong',
          own: [{ part: 1, verdict: 'too low' }],
          difference: { actual: '0', lineCounts: [140, 3] },
        },
      },
    },
  },
});

const LARGEST = 2n ** 53n - 1n;

it('counts a number once, however many symbols it touches', () => {
  expect(answer(day, 1, '#..\n.25\n$.+')).toBe('25');
});

it('takes every other printable character as a symbol, and "-" never as a sign', () => {
  for (let code = 33; code < 127; code++) {
    const character = String.fromCharCode(code);
    if (!/[\d.]/.test(character)) expect(answer(day, 1, `${character}7`)).toBe('7');
  }
});

it('lets nothing reach round the end of a row', () => {
  expect(answers(day, '..12\n3...\n...*\n4...')).toEqual(['0', '0']);
  expect(answers(day, '.*12\n34..')).toEqual(['46', '408']);
});

it('tells the numbers of a gear apart by place, not by value', () => {
  expect(answer(day, 2, '6*6')).toBe('36');
  expect(answer(day, 2, '6.6\n.*.\n.5.')).toBe('0');
  expect(answer(day, 2, '666\n.*.')).toBe('0');
});

it('lets one number serve two gears', () => {
  expect(answers(day, '2*3*5')).toEqual(['10', '21']);
});

it('finds no gear at a star with six numbers, or at another symbol', () => {
  expect(answers(day, '1.2\n3*4\n5.6')).toEqual(['21', '0']);
  expect(answer(day, 2, '2#3')).toBe('0');
});

it('stays exact past 2^53', () => {
  expect(answers(day, `${LARGEST}*000${LARGEST}+3`)).toEqual([`${2n * LARGEST + 3n}`, `${LARGEST ** 2n}`]);
});

it('shares a long padded number among many gears', () => {
  const rows = ['7'.padStart(4000, '0'), '*...'.repeat(1000), '2...'.repeat(1000)];
  expect(answers(day, rows.join('\n'))).toEqual(['2007', '14000']);
});

it.each([
  [`..${LARGEST + 1n}`, `1:3: expected a number of at most ${LARGEST} (2^53 - 1), found "${LARGEST + 1n}"`],
  ['1.2\n. *', '2:2: expected a digit, "." or a symbol, found a space'],
  [
    '1.2\n.*',
    '2:3: expected a digit, "." or a symbol, as the first row has 3 cells, found the end of the line',
  ],
  ['1.2\n\n.*.', '2:1: expected a row of the grid, found a blank line'],
])('refuses %j', (text, message) => {
  expect(refusal(day, text)).toBe(message);
});

it('marks a gear and its numbers, and leads to it from the table', () => {
  const [, { rows, legend, details }, table] = explain(day, explainer, '5..12\n..*..\n.3..7').parts[1].blocks;
  expect(rows).toEqual(['₅..12', '..¤..', '.3..₇']);
  expect(legend.map(({ label }) => label)).not.toContain('symbol that is no gear');
  expect(details[1][2]).toBe('touches 12, 3');
  expect(table).toMatchObject({
    lines: [2],
    rows: [[[{ place: [2, 1] }], '12 3', [{ text: 'gear' }], '36']],
  });
});

it.each([
  ['a gear', '1.. .*. ..2', true],
  ['no gear', '1.. .*. ...', false],
  ['a star with three numbers', '1.3.. .*... 2.... .1*1. .....', false],
  ['another symbol with two numbers', '1.... .#... 2.... .1*1. .....', false],
])('knows whether a schematic with %s is typical', (_, rows, isTypical) => {
  expect(shrinker.isTypical(rows.split(' '))).toBe(isTypical);
});

it('tells part numbers from loose ones', () => {
  const { blocks, remark } = explain(day, explainer, '5..12\n..*..\n.3..7').parts[0];
  const { rows } = blocks.find(({ kind }) => kind === 'table');
  expect(blocks.find(({ kind }) => kind === 'grid').rows).toEqual(['₅..12', '..*..', '.3..₇']);
  expect(rows.map((row) => row.map(cellText))).toEqual([
    ['12', '5', '12'],
    ['', '', '0'],
    ['3', '7', '3'],
  ]);
  expect(remark).toBe('the part number 12 ends where its row does');
});
