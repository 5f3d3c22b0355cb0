import type { Solution } from '@aoc/testkit';

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

export const solution: Solution = (text, part, fault) => {
  const next = (row: number[]): number => {
    const below = row.slice(1).map((value, index) => value - row[index]);
    const isLast =
      fault === 'stops at a row that sums to zero' ? sum(below) === 0 : below.every((value) => value === 0);
    return row[row.length - 1] + (isLast ? 0 : next(below));
  };
  const lines = (fault === 'minus signs are dropped' ? text.replaceAll('-', '') : text).trim().split('\n');
  const rows = lines.map((line) => line.split(' ').map(Number));
  return sum(rows.map((row) => next(part === 1 ? row : row.toReversed())));
};
