import { defineDay } from '@aoc/core';
import { Runner, solve, TimeLimit } from '../src/index';

/** It takes as many steps as its input says. */
const COUNTER = defineDay({
  day: 1,
  work: { steps: 1000, task: 'counting' },
  part1(input, _, work) {
    work.spend(parseInt(input.text));
    return 1;
  },
});

/** Where an installed command would run this. */
async function placeOf(text, { year = 2023, ...options } = {}) {
  const day = { name: 'a', year, day: 1, solver: async () => ({ default: COUNTER }) };
  const startProcess = () => Promise.reject(new Error('apart'));
  const runner = new Runner({ days: [day], trustsOurDays: true, startProcess });
  return solve(runner, day, Buffer.from(text), options).then(
    ({ result }) => `here: ${result.part1}`,
    (error) => error.message,
  );
}

it('solves one of our days without a process, if it is quick', async () => {
  expect(await placeOf('10')).toBe('here: 1');
});

it.each([
  ['more than a small share of its work', '11', {}],
  ['a large input', `1${' '.repeat(70_000)}`, {}],
  ['a work limit of the user', '1', { params: { work: 5 } }],
  ['a time limit', '1', { limit: new TimeLimit(5, 'each') }],
  ["a user's day", '1', { year: 2024 }],
])('runs it apart for %s', async (_, text, options) => {
  expect(await placeOf(text, options)).toBe('apart');
});
