import { clearCells, defineShrinker, squareGrids } from '@aoc/core/shrink';
import day from '../src/index';
import { TILES } from '../src/platform';
import { shortPeriod } from './typical';

const squares = squareGrids(100, TILES, clearCells('.'));

export default defineShrinker(day, {
  ...squares,
  isTypical: (rows, platform) =>
    squares.isTypical(rows) &&
    [...TILES].every((tile) => rows.some((row) => row.includes(tile))) &&
    shortPeriod(platform) !== undefined,
  hint: 'The rocks can lie in only so many ways, and each round depends only on the one before. Look at the platform after each of the first few hundred rounds.',
});
