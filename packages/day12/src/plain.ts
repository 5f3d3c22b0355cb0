/**
 * Day 12, the plain way: recursion with a cache. The ways to fill in the rest of a row depend only on the place
 * in it and on the next group.
 *
 * It leans on real rows being short and well formed. A row of thousands of springs would overflow the stack.
 */
import { add, defineDay, ints, lines, memoise, sumOf, times, type Exact } from '@aoc/core';

interface Row {
  readonly springs: string;
  readonly groups: readonly number[];
}

function arrangements({ springs, groups }: Row): Exact {
  const waysFrom: (at: number, group: number) => Exact = memoise((at, group) => {
    if (group === groups.length) return springs.includes('#', at) ? 0 : 1;
    const end = at + groups[group];
    if (end > springs.length) return 0;
    const fitsHere = !springs.slice(at, end).includes('.') && springs[end] !== '#';
    const startingHere = fitsHere ? waysFrom(end + 1, group + 1) : 0;
    const startingLater = springs[at] === '#' ? 0 : waysFrom(at + 1, group);
    return add(startingHere, startingLater);
  });
  return waysFrom(0, 0);
}

function unfolded({ springs, groups }: Row, copies: number): Row {
  return { springs: times(copies, () => springs).join('?'), groups: times(copies, () => groups).flat() };
}

export default defineDay({
  day: 12,
  params: { unfold: 5 },
  parse: (input) => lines(input).map((line): Row => ({ springs: line.split(' ')[0], groups: ints(line) })),
  part1: (rows) => sumOf(rows, arrangements),
  part2: (rows, { unfold }) => sumOf(rows, (row) => arrangements(unfolded(row, unfold))),
});
