import { gcd } from '@aoc/core';
import { defineShrinker, dropLines, type Lines, type Move } from '@aoc/core/shrink';
import { differences, isAllZero, pyramid } from './pyramid';

const ROW = /^(0|-?[1-9]\d{0,8})( (0|-?[1-9]\d{0,8})){2,20}$/;

type Row = readonly bigint[];

const valuesOf = (line: string): bigint[] => (line.match(/-?\d+/g) ?? []).map(BigInt);
const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);

function isTypical(lines: Lines): boolean {
  if (!lines.every((line) => ROW.test(line))) return false;
  const rows = lines.map(valuesOf);
  return rows.every((row) => {
    const levels = pyramid(row);
    const fits32Bits = levels.every((level) => level.every((value) => magnitude(value) < 2n ** 30n));
    // Real rows are never constant.
    return row.length === rows[0].length && levels.findIndex(isAllZero) >= 2 && fits32Bits;
  });
}

/** Changes all rows alike, so that they keep one length. Each change leaves a polynomial a polynomial. */
function inAllRows(...changes: ((row: Row) => Row)[]): Move {
  return function* (lines) {
    const rows = lines.map(valuesOf).filter((row) => row.length > 0);
    for (const change of changes) yield rows.map((row) => change(row).join(' '));
  };
}

/** The straight line through the first two values. */
function straightened(row: Row): Row {
  const slope = differences(row).at(0) ?? 0n;
  return row.map((_, index) => row[0] + BigInt(index) * slope);
}

function divided(row: Row): Row {
  const divisor = row.map(magnitude).reduce(gcd);
  return divisor > 1n ? row.map((value) => value / divisor) : row;
}

export default defineShrinker({
  isTypical,
  moves: [
    dropLines,
    inAllRows(straightened, differences),
    inAllRows(
      (row) => row.slice(0, (row.length + 1) >> 1),
      (row) => row.slice(row.length >> 1),
      (row) => row.slice(1, -1),
      (row) => row.slice(0, -1),
      (row) => row.slice(1),
    ),
    inAllRows(
      divided,
      (row) => row.map((value) => value - row[0]),
      (row) => row.map((value) => value - row[row.length >> 1]),
    ),
  ],
  size: { usual: '21 values a row', of: (lines) => `${valuesOf(lines[0]).length} values a row` },
});
