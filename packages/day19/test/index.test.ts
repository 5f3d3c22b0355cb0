import { cellText } from '@aoc/core/explain';
import { times } from '@aoc/core/generate';
import { runDay } from '@aoc/core/run';
import { answer, answers, explain, refusal, testDay } from '@aoc/testkit';
import day from '../src/index';
import explainer from '../workbench/explain';
import shrinker from '../workbench/shrink';

await testDay(import.meta.url, {
  runs: 160,
  diagnosis: {
    faults: {
      'takes < for <=': { part: 1, lines: 4, columns: 30 },
      'loses the number itself': { part: 2, lines: 3, columns: 30 },
      'takes a name such as ax for a condition': { part: 1, lines: 5, columns: 30 },
    },
  },
});

const PART = '{x=1,m=2,a=3,s=4}';
const withXs = (count) => String(count * 4000 ** 3);

it('compares strictly', () => {
  const text = 'in{x<10:A,x>10:A,R}\n{x=9,m=0,a=0,s=0}\n{x=10,m=0,a=0,s=0}\n{x=11,m=0,a=0,s=0}';
  expect(answers(day, text)).toEqual(['20', withXs(3999)]);
});

it('passes over rules that can never hold', () => {
  expect(answers(day, 'in{x<1:A,x>4000:A,x<100:b,R}\nb{x>99:R,x<200:A,R}')).toEqual(['0', withXs(99)]);
});

it('stays exact past 2^53', () => {
  const most = 2n ** 53n - 1n;
  const text = `in{x>${most}:R,x>${most - 1n}:A,R}\n{x=${most},m=${most},a=${most},s=2}`;
  expect(answers(day, text)).toEqual([String(3n * most + 2n), '0']);
});

it('ignores a loop that no part enters', () => {
  expect(answers(day, `in{x<100:b,R}\nb{x>200:in,A}\nc{c}\n${PART}`)).toEqual(['10', withXs(99)]);
});

it('has no answer only for the part whose ratings enter a loop, and names them', () => {
  const { part1, reasons } = runDay(day, `in{m>50:b,A}\nb{s>6:b,R}\n${PART}`);
  expect(part1).toBe('10');
  expect(reasons.part2).toEqual({
    code: 'none',
    message: 'the part {x=1,m=51,a=1,s=7} loops for ever through workflow "b"',
  });
  expect(answers(day, 'in{x<1:in,A}\n{x=0,m=1,a=1,s=1}')).toEqual(['none', withXs(4000)]);
});

it('follows a chain too deep for recursion', () => {
  const chain = times(15_000, (index) => `w${index}{x>3000:R,w${index + 1}}`);
  const text = ['in{m<1:w0,w0}', ...chain, 'w15000{A}', PART].join('\n');
  expect(answers(day, text)).toEqual(['10', withXs(3000)]);
});

it('does not split a box whose halves go the same way', () => {
  const chain = times(
    400,
    (index) => `w${index}{${'xmas'[index % 4]}<${index + 2}:w${index + 1},w${index + 1}}`,
  );
  const text = ['in{w0}', ...chain, 'w400{x<9:R,m<9:R,a<9:R,s<9:R,A}'].join('\n');
  expect(answer(day, 2, text, { work: 1000 })).toBe(String(3992 ** 4));
});

it('counts once the boxes that differ only in categories no longer tested', () => {
  // Each sieve passes the odd ratings below 200, one by one: 10^8 boxes in all.
  const sieve = (name, category, to) =>
    `${name}{${times(200, (index) => `${category}<${index + 2}:${index % 2 ? 'R' : to}`).join(',')},R}`;
  const text = [sieve('in', 'x', 'b'), sieve('b', 'm', 'c'), sieve('c', 'a', 'd'), sieve('d', 's', 'A')].join(
    '\n',
  );
  expect(answer(day, 2, text, { work: 100_000 })).toBe(String(100 ** 4));
});

it('takes a name that only begins as a category or a verdict does', () => {
  expect(answers(day, `in{x>9:Ra,x}\nx{Ax}\nAx{A}\nRa{R}\n${PART}`)).toEqual(['10', withXs(9)]);
});

it('gives up at the work limit', () => {
  expect(answers(day, `in{x<9:b,b}\nb{m<9:A,R}\n${PART}`, { work: 0 })).toEqual(['limit', 'limit']);
});

it('reads categories in either case', () => {
  expect(answers(day, 'in{X<9:A,R}\n{X=1,M=2,A=3,S=4}')).toEqual(['10', withXs(8)]);
});

it.each([
  ['in{A}\nin{R}', '2:1: expected a workflow name that is not yet defined, found "in"'],
  ['in{x<5:ab,A}', '1:8: expected the name of a workflow that is defined, found "ab"'],
  ['IN{A}', 'expected a workflow named "in", found none'],
  ['in{A}\nA{R}', '2:1: expected a workflow name other than "A" and "R", found "A"'],
  ['in{y<5:A,R}', '1:4: expected a category (x, m, a, s), found "y"'],
  ['in{xm<5:A,R}', '1:4: expected a category (x, m, a, s), found "xm"'],
  ['in{x=5:A,R}', '1:5: expected "<", ">" or "}", found "="'],
  ['in{x<5:A}', '1:9: expected "," (the last rule has no condition), found "}"'],
  ['in{A}\n{x=1,a=2,m=3,s=4}', '2:6: expected "m", found "a"'],
  [`in{A}\n${PART}\nb{A}`, '3:1: expected "{", found "b"'],
])('refuses %j', (text, message) => {
  expect(refusal(day, text)).toBe(message);
});

describe('the working', () => {
  const working = (text) => explain(day, explainer, text).parts;
  const rowsOf = ({ blocks }) =>
    blocks.find(({ kind }) => kind === 'table').rows.map((row) => row.map(cellText));

  it('shows the ways, the accepted ranges, and a rating that meets a number', () => {
    const [one, two] = working(`in{x<1:R,m>2:A,b}\nb{s<9:A,R}\n${PART}\n{x=5,m=1,a=5,s=10}`);
    expect(rowsOf(one)).toEqual([
      [PART, 'in b → A', '10'],
      ['{x=5,m=1,a=5,s=10}', 'in b → R', ''],
    ]);
    expect(one.remark).toBe('x=1 meets "x<1" in workflow "in", which does not hold for the number itself');
    expect(rowsOf(two)).toEqual([
      ['in: m>2', 'any', '3..4000', 'any', 'any', withXs(3998)],
      ['b: s<9', 'any', '1..2', 'any', '1..8', String(16 * 4000 ** 2)],
    ]);
  });

  it('gives the line of each part, and of the workflow that accepts each box', () => {
    const parts = working(`b{A}\n\nin{x<5:b,A}\n\n${PART}`);
    expect(parts.map(({ blocks }) => blocks.find(({ kind }) => kind === 'table').lines)).toEqual([
      [5],
      [1, 3],
    ]);
  });

  it('shows the loop that a part enters', () => {
    expect(rowsOf(working(`in{b}\nb{x<5:c,A}\nc{b}\n${PART}`)[0])).toEqual([[PART, 'in b c b again', '']]);
  });

  it('says what it leaves out of 10^8 boxes', () => {
    const sieve = (name, category, to) =>
      `${name}{${times(100, (index) => `${category}<${index + 2}:${to}`).join(',')},R}`;
    const sieves = [sieve('in', 'x', 'b'), sieve('b', 'm', 'c'), sieve('c', 'a', 'd'), sieve('d', 's', 'A')];
    const rows = rowsOf(working(sieves.join('\n'))[1]);
    expect(rows.at(-1)).toEqual(['not listed', '', '', '', '', String(100 ** 4 - (rows.length - 1))]);
  });
});

it.each([
  ['a tree', 'in{x<9:ab,R} ab{m<9:A,R}', true],
  ['a shared workflow', 'in{x<9:ab,ab} ab{m<9:A,R}', false],
  ['an unused workflow', 'in{x<9:A,R} ab{m<9:A,R}', false],
  ['a rule that splits nothing', 'in{x<9:ab,R} ab{x<20:A,R}', false],
  ['no accepted part', 'in{x<9:R,A}', false],
])('knows whether an input with %s is typical', (_, workflows, isTypical) => {
  expect(shrinker.isTypical([...workflows.split(' '), '', PART])).toBe(isTypical);
});
