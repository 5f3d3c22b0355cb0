import { clearCells, defineShrinker, squareGrids, transposed, type Lines } from '@aoc/core/shrink';

const squares = squareGrids(140, '.#', clearCells('.'));

/** Some line is empty, and no two galaxies touch. */
function isSparse(lines: Lines): boolean {
  return lines.some((line) => !line.includes('#')) && lines.every((line) => !line.includes('##'));
}

export default defineShrinker({
  ...squares,
  isTypical: (rows) =>
    squares.isTypical(rows) && /#.*#/.test(rows.join('')) && isSparse(rows) && isSparse(transposed(rows)),
  hint: 'Nothing stands in the way between two galaxies, so there is no path to search for, and the expanded image need never be built.',
});
