import { defineDay, notSolvedYet, type Answer, type Input } from '@aoc/core';

// `input.lines` and `input.text` have each line trimmed; `input.verbatim` keeps every space.
function parse(input: Input): string[] {
  return input.lines;
}

function part1(lines: string[]): Answer {
  return notSolvedYet(lines);
}

function part2(lines: string[]): Answer {
  return notSolvedYet(lines);
}

export default defineDay({
  year: 2023,
  day: 2,
  title: 'Cube Conundrum',
  parse,
  part1,
  part2,
});
