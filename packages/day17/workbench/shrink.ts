import { clearCells, defineShrinker, squareGrids } from '@aoc/core/shrink';

export default defineShrinker({
  // With ones and nines alone, the cheap trail is easy to see.
  ...squareGrids(141, '123456789', clearCells('1', '9'), clearCells('9', '1')),
  hint: 'Always go on from the cheapest state so far, with a priority queue, and finish each state once. If a move is a whole straight run, a state needs no count of steps.',
});
