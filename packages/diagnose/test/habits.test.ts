import { defineDay } from '@aoc/core';
import { Random, times } from '@aoc/core/generate';
import { Puzzle } from '../src/index';
import { examine, OWN, PARTS, squares, sum } from './examine';
import { randomHabits } from './habits';

const SEEDS = 100;

/** Answers that are far apart, that are close together, and that are as short as the numbers around them. */
const SOLUTIONS = {
  far: [sum, squares],
  close: [(values) => 10 * sum(values), (values) => sum(values.map((value) => 10 * value + (value % 4)))],
  short: [
    (values) => sum(values.map((value) => value % 17)),
    (values) => sum(values.map((value) => 1 + (value % 6))),
  ],
};

async function* diagnoses([part1, part2], spoil) {
  const day = defineDay({ day: 1, parse: (input) => input.lines.map(Number), part1, part2 });
  const puzzle = new Puzzle({ ...PARTS, day });
  for (const seed of times(SEEDS, Number)) {
    const { parts, print } = randomHabits(new Random(seed));
    const program = (values, text) => print(text, { 1: part1(spoil(values)), 2: part2(spoil(values)) });
    yield { seed, parts, printed: program([7, 8], '7\n8\n'), ...(await examine(program, OWN, {}, puzzle)) };
  }
}

describe.each(Object.entries(SOLUTIONS))('with answers that are %s', (_, solution) => {
  it('blames no correct program, however it prints', async () => {
    for await (const { seed, printed, verdict, own, parts } of diagnoses(solution, (values) => values)) {
      const right = own.filter((result) => result.verdict === 'right').map(({ part }) => part);
      expect({ seed, printed, verdict, right }).toEqual({ seed, printed, verdict: 'agrees', right: parts });
    }
  }, 120_000);

  it('still blames a faulty one', async () => {
    const misreadsFifty = (values) => values.map((value) => (value === 50 ? 51 : value));
    for await (const { seed, printed, verdict } of diagnoses(solution, misreadsFifty))
      expect({ seed, printed, verdict }).toEqual({ seed, printed, verdict: 'wrong' });
  }, 120_000);
});
