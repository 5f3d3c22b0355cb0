import {
  clearCells,
  cropSquare,
  defineShrinker,
  dropRowsAndColumns,
  gridSize,
  isSquare,
  transposed,
  type Lines,
} from '@aoc/core/shrink';

/** Some line is empty, and no two galaxies touch. */
function isSparse(lines: Lines): boolean {
  return lines.some((line) => !line.includes('#')) && lines.every((line) => !line.includes('##'));
}

export default defineShrinker({
  isTypical: (rows) =>
    isSquare(rows) &&
    rows.every((row) => /^[.#]+$/.test(row)) &&
    /#.*#/.test(rows.join('')) &&
    isSparse(rows) &&
    isSparse(transposed(rows)),
  moves: [cropSquare, dropRowsAndColumns, clearCells('.')],
  hint: 'Nothing stands in the way between two galaxies, so there is no path to search for, and the expanded image need never be built.',
  size: { usual: '140 x 140', of: gridSize },
});
