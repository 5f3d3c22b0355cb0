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

const SYMBOLS = /[^\d.]/g;

/** Real schematics have no symbol on the border, so programs look round one unchecked, and no leading zero. */
function tidied(rows: Lines): Lines {
  return rows.map((row, y) =>
    row
      .replace(y === 0 || y === rows.length - 1 ? SYMBOLS : /^[^\d.]|[^\d.]$/g, '.')
      .replace(/(?<!\d)0+/g, (zeros) => '.'.repeat(zeros.length)),
  );
}

function hasTypicalNumbers(row: string, y: number, rows: Lines): boolean {
  return [...row.matchAll(/\d+/g)].every(({ 0: digits, index }) => {
    const frame = rows
      .slice(Math.max(0, y - 1), y + 2)
      .map((near) => near.slice(Math.max(0, index - 1), index + digits.length + 1));
    return digits.length <= 3 && (frame.join('').match(SYMBOLS) ?? []).length <= 1;
  });
}

function* withDigitsOfOne(row: string): Iterable<string> {
  for (const { index } of row.matchAll(/[2-9]/g)) yield `${row.slice(0, index)}1${row.slice(index + 1)}`;
}

export default defineShrinker({
  isTypical: (rows) =>
    rows.length >= 3 &&
    isSquare(rows) &&
    tidied(rows).every((row, y) => row === rows[y] && /^[\d.*#$%&+/=@-]+$/.test(row)) &&
    rows.every(hasTypicalNumbers),
  moves: [
    ...[cropSquare, dropRowsAndColumns, clearCells('.')].map((move) => repaired(move, tidied)),
    inEachLine(withDigitsOfOne),
  ],
  size: { usual: '140 x 140', of: gridSize },
});
