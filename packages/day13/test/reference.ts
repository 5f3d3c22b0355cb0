import { defineReference, rectangle, sum } from '@aoc/testkit/reference';

/** The numbers of rows above each line at which folding the grid shows this many mismatches. */
function folds(rows: string[], smudges: number): number[] {
  const mismatches = (above: number): number =>
    rows
      .slice(0, above)
      .flatMap((row, y) => [...row].filter((cell, x) => cell !== (rows[2 * above - 1 - y] ?? row)[x])).length;
  return [...rows.keys()].filter((above) => above > 0 && mismatches(above) === smudges);
}

function summary(grids: string[][], smudges: number): bigint | 'none' | 'several' {
  const scores = grids.map((rows) => {
    const columns = [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''));
    return [...folds(columns, smudges), ...folds(rows, smudges).map((above) => 100 * above)];
  });
  const faulty = scores.find((lines) => lines.length !== 1);
  if (faulty) return faulty.length === 0 ? 'none' : 'several';
  return sum(scores.flat());
}

export default defineReference({
  parse: (lines) =>
    lines
      .join('\n')
      .split(/\n\n+/)
      .map((grid) => rectangle(grid.split('\n'), /^[.#]+$/)),
  part1: (grids) => summary(grids, 0),
  part2: (grids) => summary(grids, 1),
});
