import {
  clearCells,
  cropSquare,
  defineShrinker,
  dropRowsAndColumns,
  gridSize,
  isSquare,
} from '@aoc/core/shrink';
import { shortPeriod } from './typical';

export default defineShrinker({
  isTypical(rows) {
    const text = rows.join('\n');
    return (
      isSquare(rows) &&
      /^[O#.\n]+$/.test(text) &&
      [...'O#.'].every((cell) => text.includes(cell)) &&
      shortPeriod(text) !== undefined
    );
  },
  moves: [cropSquare, dropRowsAndColumns, clearCells('.')],
  size: { usual: '100 x 100', of: gridSize },
});
