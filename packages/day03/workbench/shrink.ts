import { count, Input, times, type FlatGrid } from '@aoc/core';
import {
  clearCells,
  cropSquare,
  defineShrinker,
  dropRowsAndColumns,
  gridSize,
  inEachLine,
  isSquare,
  repaired,
  type Lines,
} from '@aoc/core/shrink';
import day, { isSymbol, numbersOf, numbersRound, starsOf, type Digits } from '../src/index';

const SYMBOLS = /[^\d.]/g;

/** Real schematics have no symbol on the border, so programs look round one unchecked, and no leading zero. */
function withTypicalEdges(rows: Lines): Lines {
  return rows.map((row, y) =>
    row
      .replace(y === 0 || y === rows.length - 1 ? SYMBOLS : /^[^\d.]|[^\d.]$/g, '.')
      .replace(/(?<!\d)0+/g, (zeros) => '.'.repeat(zeros.length)),
  );
}

function hasTypicalContacts(grid: FlatGrid): boolean {
  const { cells, stride } = grid;
  const stars = new Set(starsOf(grid));
  const symbols = [...cells.keys()].filter((cell) => isSymbol(cells[cell]));
  const touchesOneSymbolAtMost = ({ first, last }: Digits): boolean => {
    const columns = times(last - first + 3, (index) => first - 1 + index);
    const frame = columns.flatMap((cell) => [cell - stride, cell, cell + stride]);
    return count(frame, (cell) => isSymbol(cells[cell])) <= 1;
  };
  return (
    [...numbersOf(grid)].every(touchesOneSymbolAtMost) &&
    symbols.every((cell) => numbersRound(grid, cell).length <= (stars.has(cell) ? 2 : 1)) &&
    // With no gear, a program may be left to add up an empty list.
    [...stars].some((star) => numbersRound(grid, star).length === 2)
  );
}

function isTypical(rows: Lines): boolean {
  return (
    isSquare(rows) &&
    withTypicalEdges(rows).every((row, y) => row === rows[y]) &&
    rows.every((row) => /^[\d.*#$%&+/=@-]+$/.test(row) && !/\d{4}/.test(row)) &&
    hasTypicalContacts(day.parse(new Input(rows.join('\n'))).grid)
  );
}

function* withDigitsOfOne(row: string): Iterable<string> {
  for (const { index } of row.matchAll(/[2-9]/g)) yield `${row.slice(0, index)}1${row.slice(index + 1)}`;
}

export default defineShrinker({
  isTypical,
  moves: [
    ...[cropSquare, dropRowsAndColumns, clearCells('.')].map((move) => repaired(move, withTypicalEdges)),
    inEachLine(withDigitsOfOne),
  ],
  hint: 'A number can only touch what lies right round it, so there is no need to compare it with every symbol.',
  size: { usual: '140 x 140', of: gridSize },
});
