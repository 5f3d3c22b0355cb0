import {
  clearCells,
  cropSquare,
  defineShrinker,
  dropRowsAndColumns,
  gridSize,
  isSquare,
} from '@aoc/core/shrink';

export default defineShrinker({
  isTypical: (rows) => rows.length >= 2 && isSquare(rows) && rows.every((row) => /^[./\\|-]+$/.test(row)),
  moves: [cropSquare, dropRowsAndColumns, clearCells('.')],
  size: { usual: '110 x 110', of: gridSize },
});
