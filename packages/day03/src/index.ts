/**
 * Day 3: Gear Ratios.
 *
 * Part 1 looks for a symbol in the frame round each number. Part 2 turns that round, and looks for numbers in
 * the frame round each star. There, digits side by side are one number, and all others are different numbers,
 * even if their values are equal:
 *
 *     4 1[7 . 5]2      above: 417 and 52
 *     . .[. * .].      beside: none
 *     . .[. 5 2].      below: 52 again, so this star has three numbers and is no gear
 *
 * The grid is one flat array with a blank border, so a frame needs no bounds checks.
 */
import { alphabet, defineDay, multiply, readGrid, Scanner, sumOf } from '@aoc/core';
import type { Exact, FlatGrid, Input } from '@aoc/core';

const BLANK = 0;
const DIGIT = 1;
const SYMBOL = 2;
const STAR = 3;
const OTHER_SYMBOLS = '!"#$%&\'()+,-/:;<=>?@[\\]^_`{|}~abcdefghijklmnopqrstuvwxyz';
const TILES = alphabet(
  { '.': BLANK, '0123456789': DIGIT, [OTHER_SYMBOLS]: SYMBOL, '*': STAR },
  'a digit, "." or a symbol',
);

export const isSymbol = (tile: number): boolean => tile === SYMBOL || tile === STAR;

/** The cells of a number. */
export interface Digits {
  readonly first: number;
  readonly last: number;
}

export interface Schematic {
  readonly grid: FlatGrid;
  /** The value of the number that has a digit in this cell. */
  valueAt(cell: number): number;
}

function readSchematic(input: Input): Schematic {
  const grid = readGrid(input, TILES, BLANK);
  const scan = new Scanner(input);
  // Two numbers never meet, so one slot does for two cells. That halves the memory of a huge grid.
  const values = new Float64Array(Math.ceil(grid.cells.length / 2));
  for (const { first, last } of numbersOf(grid)) {
    scan.at = grid.offset(first);
    const value = scan.integer();
    for (let cell = first; cell <= last; cell++) values[cell >> 1] = value;
  }
  return { grid, valueAt: (cell) => values[cell >> 1] };
}

/** In reading order. */
export function* numbersOf({ cells }: FlatGrid): Generator<Digits> {
  for (let cell = 0; cell < cells.length; cell++) {
    const first = cell;
    while (cells[cell] === DIGIT) cell++;
    if (cell > first) yield { first, last: cell - 1 };
  }
}

export function* starsOf({ cells }: FlatGrid): Generator<number> {
  for (let star = cells.indexOf(STAR); star >= 0; star = cells.indexOf(STAR, star + 1)) yield star;
}

export function isPartNumber({ cells, stride }: FlatGrid, { first, last }: Digits): boolean {
  for (let cell = first - 1; cell <= last + 1; cell++)
    if (isSymbol(cells[cell - stride]) || isSymbol(cells[cell]) || isSymbol(cells[cell + stride]))
      return true;
  return false;
}

/** One cell of each number that touches a symbol. */
export function numbersRound({ cells, stride }: FlatGrid, symbol: number): number[] {
  const found: number[] = [];
  for (const middle of [symbol - stride, symbol, symbol + stride]) {
    // A digit in the middle joins the row's digits into one number.
    if (cells[middle] === DIGIT) found.push(middle);
    else for (const side of [middle - 1, middle + 1]) if (cells[side] === DIGIT) found.push(side);
  }
  return found;
}

export function gearRatio({ grid, valueAt }: Schematic, star: number): Exact {
  const numbers = numbersRound(grid, star);
  return numbers.length === 2 ? multiply(valueAt(numbers[0]), valueAt(numbers[1])) : 0;
}

export default defineDay({
  day: 3,
  title: 'Gear Ratios',
  pure: true,
  parse: readSchematic,
  part1: ({ grid, valueAt }) =>
    sumOf(numbersOf(grid), (number) => (isPartNumber(grid, number) ? valueAt(number.first) : 0)),
  part2: (schematic) => sumOf(starsOf(schematic.grid), (star) => gearRatio(schematic, star)),
});
