import { sumOf } from '@aoc/core';
import {
  defineShrinker,
  dropLines,
  smallerNumbers,
  smallerValues,
  withoutStretches,
  withoutPieces,
  type ModelMove,
} from '@aoc/core/shrink';
import day from '../src/index';
import type { Row } from '../src/rows';
import { countEach } from './counts';

/**
 * Programs keep a row in a 32-bit mask or try every "?" both ways, so it has 20 springs at most. It has two
 * groups or more, as `eval` makes no tuple of one, and something left to decide.
 */
const TYPICAL_ROW = /^(?=(?:[.#]*\?){2})[.#?]{2,20} [1-9]\d?(?:,[1-9]\d?){1,5}$/;

/** Up to here, languages that have only doubles print a total in full. */
const LARGEST_TOTAL = 1e14;

/** Every real row has room to spare, and at least one arrangement. */
function hasTypicalCounts(rows: readonly Row[]): boolean {
  return (
    rows.every(({ slack }) => slack > 0) &&
    countEach(rows, 1).every((count) => count > 0) &&
    sumOf(countEach(rows, 5), (count) => count) < LARGEST_TOTAL
  );
}

type Variant = readonly [springs: string, groups: readonly number[]];

const lineOf = ([springs, groups]: Variant): string => `${springs} ${groups.join()}`;

function inEachRow(variants: (...row: Variant) => Iterable<Variant>): ModelMove<readonly Row[]> {
  return function* (_, rows) {
    const lines = rows.map(({ springs, groups }) => lineOf([springs, groups]));
    for (const [index, { springs, groups }] of rows.entries())
      for (const variant of variants(springs, groups)) yield lines.with(index, lineOf(variant));
  };
}

/** The pattern without each stretch of `length` springs in turn. */
function* withoutStretch(springs: string, length: number): Iterable<string> {
  if (length >= springs.length) return;
  for (let start = 0; start + length <= springs.length; start++)
    yield springs.slice(0, start) + springs.slice(start + length);
}

/** A group goes with its springs and its gap, or else leaves them behind. */
const dropGroups = inEachRow(function* (springs, groups) {
  for (const [index, length] of groups.length > 1 ? groups.entries() : []) {
    for (const rest of withoutStretch(springs, length + 1)) yield [rest, groups.toSpliced(index, 1)];
  }
  for (const rest of withoutStretches(groups)) yield [springs, rest];
});

const shortenGroups = inEachRow(function* (springs, groups) {
  for (const [index, length] of groups.entries()) {
    for (const shorter of smallerValues(BigInt(length)).map(Number)) {
      for (const rest of withoutStretch(springs, length - shorter)) yield [rest, groups.with(index, shorter)];
    }
  }
});

const dropSprings = inEachRow(function* (springs, groups) {
  for (const rest of withoutPieces(springs, '')) yield [rest, groups];
});

/** Fewer "?" leave fewer arrangements to check by eye. */
const settleSprings = inEachRow(function* (springs, groups) {
  for (const { index } of springs.matchAll(/\?/g)) {
    for (const spring of '.#') yield [springs.slice(0, index) + spring + springs.slice(index + 1), groups];
  }
});

export default defineShrinker(day, {
  isTypical: (lines, rows) => lines.every((line) => TYPICAL_ROW.test(line)) && hasTypicalCounts(rows),
  moves: [dropLines, dropGroups, shortenGroups, dropSprings, smallerNumbers(), settleSprings],
  hint: 'How the rest of a row can be filled in depends only on where you are in it and on which groups are left, not on how you got there.',
  size: { usual: '1000 rows', of: (lines) => `${lines.length} rows` },
});
