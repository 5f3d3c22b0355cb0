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
  hint: 'The rocks can lie in only so many ways, and each round depends only on the one before. Look at the platform after each of the first few hundred rounds.',
  size: { usual: '100 x 100', of: gridSize },
});
