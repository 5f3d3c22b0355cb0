import {
  clearCells,
  cropSquare,
  defineShrinker,
  dropRowsAndColumns,
  gridSize,
  isSquare,
} from '@aoc/core/shrink';

export default defineShrinker({
  // A single block has both answers, but ordinary programs expect the goal to be a move away.
  isTypical: (rows) => rows.length > 1 && isSquare(rows) && rows.every((row) => /^[1-9]+$/.test(row)),
  // With ones and nines alone, the cheap trail is easy to see.
  moves: [cropSquare, dropRowsAndColumns, clearCells('1', '9'), clearCells('9', '1')],
  hint: 'Always go on from the cheapest state so far, with a priority queue, and finish each state once. If a move is a whole straight run, a state needs no count of steps.',
  size: { usual: '141 x 141', of: gridSize },
});
