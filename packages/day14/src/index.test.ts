import { Grid } from '@aoc/core';
import { generateInput } from '@aoc/core/generate';
import { answer, answers, refusal, testProperties, testSamples } from '@aoc/testkit';
import { readFileSync } from 'node:fs';
import generator from './generate';
import day from './index';
import reference from './reference';

testSamples(day, import.meta.url);
testProperties({
  day,
  generator,
  reference,
  isGrid: true,
  runs: 64,
  params: (random) => ({
    cycles: random.pick([
      random.integer(0, 3),
      random.integer(0, 60),
      10n ** 20n + BigInt(random.integer(0, 99)),
    ]),
  }),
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
  expect(answers(day, sample, { work: 200 })).toEqual(['120', 'limit']);
});

it('refuses to spin a platform whose tables would not fit in memory', () => {
  const spin = () => day.part2(new Grid(4097, 4096), { cycles: 1n, work: 10n ** 12n });
  expect(spin).toThrow('a platform of over 16777216 cells needs too much memory to spin');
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
