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
  hint: 'A beam that comes to a tile with a heading that it has had there before lights nothing new. Only the splitters need to remember that.',
  size: { usual: '110 x 110', of: gridSize },
});
