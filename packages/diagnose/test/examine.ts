import { defineDay } from '@aoc/core';
import { joinLines, scaledCount, times } from '@aoc/core/generate';
import { dropLines, smallerNumbers } from '@aoc/core/shrink';
import { diagnose, Puzzle } from '../src/index';

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const squares = (values) => sum(values.map((value) => value ** 2));

/** Lines of numbers, typically 1 to 99, and 100 of them. Part 1 is their sum, part 2 the sum of their squares. */
export const PARTS = {
  day: defineDay({
    day: 1,
    title: '',
    parse: (input) => input.lines.map(Number),
    part1: sum,
    part2: squares,
  }),
  generator: {
    typical: (random, scale) =>
      joinLines(times(scaledCount(100, scale), () => String(random.integer(1, 99)))),
    tricky: (random) => joinLines(times(4, () => String(random.integer(0, 3)))),
  },
  shrinker: {
    isTypical: (lines) => lines.every((line) => /^[1-9]\d?$/.test(line)),
    moves: [dropLines, smallerNumbers(/\d+/g, 0n)],
    size: { usual: '100 lines', of: (lines) => `${lines.length} lines` },
  },
};
const puzzle = new Puzzle(PARTS);

export const OWN = joinLines(times(100, (index) => String(((index * 37) % 99) + 1)));

/** The program may give its output, or undefined for a hang, or `{ before }` for a hang after some output. */
export async function examine(program, own, settings, on = puzzle) {
  const runner = async (input) => {
    const text = Buffer.from(input).toString();
    try {
      const stdout = program(text.trim().split('\n').map(Number), text);
      const hangs = stdout === undefined || stdout.before !== undefined;
      return {
        ending: hangs ? 'timeout' : 'exit',
        status: 0,
        stdout: String(stdout?.before ?? stdout ?? ''),
        stderr: '',
      };
    } catch (error) {
      return { ending: 'exit', status: 1, stdout: error.before ?? '', stderr: String(error) };
    }
  };
  const ownInput = own && { bytes: Buffer.from(own), answers: await on.answers(on.linesOf(own)) };
  return diagnose(on, runner, ownInput, {
    timeoutMs: 1000,
    signal: new AbortController().signal,
    ...settings,
  });
}
