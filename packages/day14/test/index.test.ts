import { cellText } from '@aoc/core/explain';
import { generateInput } from '@aoc/core/generate';
import { answer, answers, explain, framesOf, refusal, testDay } from '@aoc/testkit';
import { readFileSync } from 'node:fs';
import day from '../src/index';
import explainer from '../workbench/explain';
import generator from '../workbench/generate';
import shrinker from '../workbench/shrink';
import reference from './reference';

await testDay(import.meta.url, {
  isGrid: true,
  runs: 64,
  plain: { scales: [0.01, 0.02, 0.05, 0.1, 0.1, 0.2] },
  params: (random) => ({
    cycles: random.pick([
      random.integer(0, 3),
      random.integer(0, 60),
      10n ** 20n + BigInt(random.integer(0, 99)),
    ]),
  }),
  explanations: { runs: 120 },
  diagnosis: {
    largestScale: 0.1,
    faults: {
      'a repeated load is taken for a repeated state': { part: 2, lines: 8, columns: 8 },
      'the remainder ignores the lead-in': { part: 2, lines: 8, columns: 8 },
    },
  },
});

const sample = readFileSync(new URL('../samples/sample.txt', import.meta.url), 'utf8');
const byReference = (text, cycles) => String(reference.part2(text.trim().split('\n'), { cycles }));

it('piles rocks up against a fixed one', () => {
  expect(answer(day, 1, '.\nO\n#\n.\nO\nO')).toBe(String(6 + 3 + 2));
});

it('weighs the rocks where they lie after no rounds', () => {
  expect(answers(day, '..\nO.\n..', { cycles: 0 })).toEqual(['3', '2']);
});

it('solves a single row, a single cell and a platform with no lanes', () => {
  expect(answers(day, 'O.#o.')).toEqual(['2', '2']);
  expect(answers(day, 'O')).toEqual(['1', '1']);
  expect(answers(day, '##\n##')).toEqual(['0', '0']);
});

// The sample's loads repeat within its period of 5, and before it: 74, 71, 77, 78, 74, 71, 71, 77, 78…
it('is right for each number of rounds, before and after the period is found', () => {
  for (let cycles = 0n; cycles < 50n; cycles++)
    expect(answer(day, 2, sample, { cycles })).toBe(byReference(sample, cycles));
});

it('tells apart numbers of rounds that are the same double', () => {
  for (const base of [2n ** 53n, 10n ** 400n]) {
    for (let cycles = base; cycles < base + 5n; cycles++)
      expect(answer(day, 2, sample, { cycles })).toBe(byReference(sample, cycles));
  }
});

it('generates large platforms that repeat as soon as real ones', () => {
  const text = generateInput(generator, 1, 3);
  expect(answer(day, 2, text)).toBe(answer(day, 2, text, { cycles: 250 + ((1e9 - 250) % 120) }));
});

it('gives up at the work limit, and still answers part 1', () => {
  expect(answers(day, sample, { work: 50 })).toEqual(['120', 'limit']);
});

it.each([
  ['O.\n.x', '2:2: expected a cell ("O", "#" or "."), found "x"'],
  [
    'O.\n.',
    '2:2: expected a cell ("O", "#" or "."), as the first row has 2 cells, found the end of the line',
  ],
  ['O.\n\n..', '2:1: expected a row of the grid, found a blank line'],
])('refuses %j', (text, message) => {
  expect(refusal(day, text)).toBe(message);
});

describe('the working', () => {
  const working = (text, part, given?) => explain(day, explainer, text, given).parts[part - 1];
  const blocksOf = (kind, ...args) => working(...args).blocks.filter((block) => block.kind === kind);
  const cells = (table) => table.rows.map((row) => row.map(cellText));
  const frames = (...args) => framesOf(blocksOf('film', ...args)[0]);
  const prose = (...args) =>
    blocksOf('text', ...args)
      .map((block) => block.text)
      .join(' ');

  it('rolls the rocks a tile at a time, and weighs each row', () => {
    const text = '.#.\nO..\nOOO';
    expect(frames(text, 1).map(({ rows }) => rows.join(' '))).toEqual([
      '.#. O.. OOO',
      'O#. OOO ...',
      'O#O OO. ...',
    ]);
    expect(cells(blocksOf('table', text, 1)[0])).toEqual([
      ['1', '2', '3', '6'],
      ['2', '2', '2', '4'],
      ['3', '0', '1', '0'],
    ]);
  });

  it('lists the load after each round, up to the first repeat', () => {
    const rounds = cells(blocksOf('table', sample, 2)[0]);
    expect(rounds.map(([, load]) => load)).toEqual(
      rounds.map(([round]) => byReference(sample, BigInt(round))),
    );
    expect(blocksOf('plot', sample, 2)).toHaveLength(1);
  });

  it('finds the lead-in and period that a history of whole platforms gives', () => {
    for (let seed = 1; seed <= 12; seed++) {
      const text = generateInput(generator, seed, 0.01);
      const history = [];
      let picture = text.trim();
      while (!history.includes(picture)) {
        history.push(picture);
        picture = frames(text, 2, { cycles: history.length }).at(-1).rows.join('\n');
      }
      const leadIn = history.indexOf(picture);
      const period = history.length - leadIn;
      expect(working(text, 2).remark).toContain(
        `the lead-in is ${leadIn} and the period ${period}, so the last round equals round ${leadIn + ((1e9 - leadIn) % period)}`,
      );
    }
  });

  it('counts the platform as given as round 0 of the cycle', () => {
    expect(prose('#.\n.O', 2)).toContain('a lead-in of 0 rounds and a period of 1');
    expect(prose('#O\n..', 2)).toContain('a lead-in of 1 round and a period of 1');
  });

  it('shows each tilt of the first rounds, and then the end', () => {
    const shown = frames('O.\n..', 2).map(({ caption, rows }) => `${rows.join(' ')} ${caption}`);
    expect([...shown.slice(0, 5), shown.at(-1)]).toEqual([
      'O. .. As given: the load is 2',
      'O. .. Round 1, tilted north: the load is 2',
      'O. .. Round 1, tilted west: the load is 2',
      '.. O. Round 1, tilted south: the load is 1',
      '.. .O Round 1, tilted east: the load is 1',
      '.. .O After round 1000000000: the load is 1',
    ]);
  });

  it('ends each film on the load that is the answer, also where a platform is too large to roll slowly', () => {
    for (const text of [sample, generateInput(generator, 1, 0.1), '..\n.#\nO.\n.O\n'.repeat(60)])
      for (const part of [1, 2])
        expect(frames(text, part, { cycles: 1 }).at(-1).caption.split(' ').at(-1)).toBe(
          working(text, part, { cycles: 1 }).answer,
        );
  });
});

it.each([['O#.\n...'], ['o#\n..'], ['O.\n..'], ['#.\n..']])('does not count %j as typical', (text) => {
  expect(shrinker.isTypical(text.split('\n'))).toBe(false);
});
