import { answer, answers, explain, refusal, testDay } from '@aoc/testkit';
import day from '../src/index';
import explainer from '../workbench/explain';

await testDay(import.meta.url, {
  isGrid: true,
  params: (random) => ({ expansion: random.pick([1n, 2n, 10n, 1_000_000n, 2n ** 53n + 1n]) }),
  explanations: { runs: 80 },
  diagnosis: {
    candidates: 60,
    faults: {
      'the expansion is added': { part: 2, lines: 3, columns: 3 },
      'moved galaxies move again': { part: 2, lines: 5, columns: 5 },
    },
  },
});

it('replaces an empty line, rather than adding to it', () => {
  expect(answers(day, '#..#')).toEqual(['5', '2000001']);
  expect(answer(day, 2, '#\n.\n#', { expansion: 1 })).toBe('2');
});

it('gives 0 without a pair', () => {
  expect(answers(day, '...\n...')).toEqual(['0', '0']);
  expect(answers(day, '.#.')).toEqual(['0', '0']);
});

it('takes an expansion of any size', () => {
  expect(answer(day, 2, '#.#', { expansion: 10n ** 40n })).toBe(String(10n ** 40n + 1n));
});

it('adds up 80 billion pairs exactly, past 2^53', () => {
  const n = 400_001n;
  expect(answer(day, 1, '#'.repeat(Number(n)))).toBe(String((n ** 3n - n) / 6n));
});

it.each([
  ['......x..', '1:7: expected "." or "#", found "x"'],
  ['..\n.\n...', '2:2: expected "." or "#", as the first row has 2 cells, found the end of the line'],
  ['#.\n\n.#', '2:1: expected a row of the grid, found a blank line'],
])('refuses %j', (text, message) => {
  expect(refusal(day, text)).toBe(message);
});

it('shows the empty lines and the share of each axis', () => {
  const { blocks } = explain(day, explainer, '#..\n...\n..#', { expansion: 10 }).parts[1];
  expect(blocks.find(({ kind }) => kind === 'grid').rows).toEqual(['#│·', '─┼─', '·│#']);
  expect(blocks.find(({ total }) => total).rows.map((row) => row.at(-1))).toEqual(['11', '11']);
});

it('tells where each galaxy lies after the expansion', () => {
  const { rows, lines } = explain(day, explainer, '\n#..\n...\n..#', { expansion: 10 }).parts[1].blocks.at(
    -1,
  );
  expect(rows.map((row) => row.slice(2))).toEqual([
    ['1', '1', '22'],
    ['12', '12', '0'],
  ]);
  expect(lines).toEqual([2, 4]);
});
