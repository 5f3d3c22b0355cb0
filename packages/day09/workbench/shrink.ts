import { gcd } from '@aoc/core';
import { plainAnswer, runDay } from '@aoc/core/run';
import { defineShrinker, dropLines, type Lines, type ModelMove } from '@aoc/core/shrink';
import day, { type History } from '../src/index';
import { differences, isAllZero, pyramid } from './pyramid';

const ROW = /^(0|-?[1-9]\d{0,8})( (0|-?[1-9]\d{0,8})){2,20}$/;

type Row = readonly bigint[];

const rowsOf = (histories: readonly History[]): Row[] => histories.map((history) => history.map(BigInt));
const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);

/** A row may extend to a negative value, but real answers are positive, and so may be kept unsigned. */
function hasPositiveTotals(lines: Lines): boolean {
  const result = runDay(day, lines.join('\n'));
  return ([1, 2] as const).every((part) => Number(plainAnswer(result, part)) > 0);
}

function isTypical(lines: Lines, histories: readonly History[]): boolean {
  if (!lines.every((line) => ROW.test(line))) return false;
  const rows = rowsOf(histories);
  return (
    hasPositiveTotals(lines) &&
    rows.every((row) => {
      const levels = pyramid(row);
      const fits32Bits = levels.every((level) => level.every((value) => magnitude(value) < 2n ** 30n));
      // Real rows are never constant.
      return row.length === rows[0].length && levels.findIndex(isAllZero) >= 2 && fits32Bits;
    })
  );
}

/** Changes all rows alike, so that they keep one length. Each change leaves a polynomial a polynomial. */
function inAllRows(...changes: ((row: Row) => Row)[]): ModelMove<History[]> {
  return function* (_, histories) {
    const rows = rowsOf(histories);
    for (const change of changes) yield rows.map((row) => change(row).join(' '));
  };
}

/** The straight line through the first two values. */
function straightened(row: Row): Row {
  const slope = differences(row).at(0) ?? 0n;
  return row.map((_, index) => row[0] + BigInt(index) * slope);
}

/** The parabola through the first three values. Unlike a line, it can dip below zero and end above it on both sides. */
function curved(row: Row): Row {
  const bend = differences(differences(row)).at(0) ?? 0n;
  return straightened(row).map((value, index) => value + bend * BigInt((index * (index - 1)) / 2));
}

function divided(row: Row): Row {
  const divisor = row.map(magnitude).reduce(gcd);
  return divisor > 1n ? row.map((value) => value / divisor) : row;
}

export default defineShrinker(day, {
  isTypical,
  moves: [
    dropLines,
    inAllRows(straightened, curved, differences),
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
  hint: 'Work out each level of differences once, and stop at the first that is all zero. Which values of a level do you need afterwards?',
  size: { usual: '21 values a row', of: (lines) => `${lines[0].split(/\s+/).length} values a row` },
});
