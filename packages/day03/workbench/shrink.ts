import { Grid } from '@aoc/core';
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
import day, { gearsOf, hasSymbol, numbersRound, type Schematic } from '../src/index';

const SYMBOLS = /[^\d.]/g;

/** Real schematics have no symbol on the border, so programs look round one unchecked, and no leading zero. */
function withTypicalEdges(rows: Lines): Lines {
  return rows.map((row, y) =>
    row
      .replace(y === 0 || y === rows.length - 1 ? SYMBOLS : /^[^\d.]|[^\d.]$/g, '.')
      .replace(/(?<!\d)0+/g, (zeros) => '.'.repeat(zeros.length)),
  );
}

function hasTypicalContacts(schematic: Schematic): boolean {
  const grid = Grid.of(schematic.rows);
  const symbols = grid.findAll(hasSymbol);
  const touched = symbols.flatMap((at) => numbersRound(schematic, at));
  return (
    // No number touches two symbols.
    new Set(touched).size === touched.length &&
    symbols.every((at) => numbersRound(schematic, at).length <= (grid.get(at) === '*' ? 2 : 1)) &&
    // With no gear, a program may be left to add up an empty list.
    [...gearsOf(schematic)].length > 0
  );
}

function isTypical(rows: Lines, schematic: Schematic): boolean {
  return (
    isSquare(rows) &&
    withTypicalEdges(rows).every((row, y) => row === rows[y]) &&
    rows.every((row) => /^[\d.*#$%&+/=@-]+$/.test(row) && !/\d{4}/.test(row)) &&
    hasTypicalContacts(schematic)
  );
}

function* withDigitsOfOne(row: string): Iterable<string> {
  for (const { index } of row.matchAll(/[2-9]/g)) yield `${row.slice(0, index)}1${row.slice(index + 1)}`;
}

export default defineShrinker(day, {
  isTypical,
  moves: [
    ...[cropSquare, dropRowsAndColumns, clearCells('.')].map((move) => repaired(move, withTypicalEdges)),
    inEachLine(withDigitsOfOne),
  ],
  hint: 'A number can only touch what lies right round it, so there is no need to compare it with every symbol.',
  size: { usual: '140 x 140', of: gridSize },
});
