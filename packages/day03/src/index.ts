/**
 * Day 3: Gear Ratios.
 *
 * Part 1 looks for a symbol in the frame round each number. Part 2 turns that round, and looks for numbers in
 * the frame round each star. Each number is a record with its place, so two equal numbers are still two:
 *
 *     4 1[7 . 5]2      above: 417 and 52
 *     . .[. * .].      beside: none
 *     . .[. 5 2].      below: 52 again, so this star has three numbers and is no gear
 *
 * The numbers are listed in reading order, so a binary search finds those in each row of the frame.
 */
import {
  binarySearch,
  defineDay,
  Grid,
  multiply,
  sumOf,
  type Exact,
  type Input,
  type Point,
} from '@aoc/core';

const TILES = '.0123456789!"#$%&\'()*+,-/:;<=>?@[\\]^_`{|}~abcdefghijklmnopqrstuvwxyz';
const SAFE_NUMBER = `a number of at most ${Number.MAX_SAFE_INTEGER} (2^53 - 1)`;

/** A number as it stands in the schematic. It takes the columns from `x` up to, but without, `end`. */
export interface Numeral extends Point {
  readonly end: number;
  readonly value: number;
}

export interface Schematic {
  readonly rows: readonly string[];
  readonly numbers: readonly Numeral[];
}

type Gear = readonly [Numeral, Numeral];

function readSchematic(input: Input): Schematic {
  const rows = Grid.of(input, TILES, 'a digit, "." or a symbol').rows();
  const numbers: Numeral[] = [];
  for (const [y, row] of rows.entries()) {
    for (const { 0: digits, index: x } of row.matchAll(/\d+/g)) {
      const value = Number(digits);
      if (!Number.isSafeInteger(value)) throw input.expected(input.offsetOf({ x, y }), SAFE_NUMBER);
      numbers.push({ x, y, end: x + digits.length, value });
    }
  }
  return { rows, numbers };
}

export const hasSymbol = (tiles: string): boolean => /[^.\d]/.test(tiles);

export function isPartNumber({ rows }: Schematic, { x, y, end }: Numeral): boolean {
  return rows
    .slice(Math.max(0, y - 1), y + 2)
    .some((row) => hasSymbol(row.slice(Math.max(0, x - 1), end + 1)));
}

export function numbersRound({ numbers }: Schematic, symbol: Point): Numeral[] {
  const found: Numeral[] = [];
  for (let y = symbol.y - 1; y <= symbol.y + 1; y++) {
    const isBehind = (number: Numeral): boolean => (number.y === y ? number.end < symbol.x : number.y < y);
    let next = binarySearch(0, numbers.length, (index) => !isBehind(numbers[index]));
    while (numbers[next]?.y === y && numbers[next].x <= symbol.x + 1) found.push(numbers[next++]);
  }
  return found;
}

export function* gearsOf(schematic: Schematic): Generator<Gear> {
  for (const [y, row] of schematic.rows.entries()) {
    for (const { index: x } of row.matchAll(/\*/g)) {
      const numbers = numbersRound(schematic, { x, y });
      if (numbers.length === 2) yield [numbers[0], numbers[1]];
    }
  }
}

export const gearRatio = ([a, b]: Gear): Exact => multiply(a.value, b.value);

export default defineDay({
  day: 3,
  title: 'Gear Ratios',
  pure: true,
  parse: readSchematic,
  part1: (schematic) =>
    sumOf(schematic.numbers, (number) => (isPartNumber(schematic, number) ? number.value : 0)),
  part2: (schematic) => sumOf(gearsOf(schematic), gearRatio),
});
