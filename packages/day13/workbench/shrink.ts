import { Input } from '@aoc/core';
import {
  stretches,
  clearCells,
  defineShrinker,
  transposed,
  withoutStretches,
  type Lines,
  type Move,
} from '@aoc/core/shrink';
import day from '../src/index';
import { rowsOf } from './pattern-text';

const LONGEST_SIDE = 17;

const patternsOf = (lines: Lines): Lines[] => Array.from(day.parse(new Input(lines.join('\n'))), rowsOf);
const joined = (patterns: readonly Lines[]): Lines => patterns.flatMap((rows) => ['', ...rows]).slice(1);

/** Real sides are odd, so no mirror reaches both edges. */
const isTypicalSide = (side: number): boolean => side % 2 === 1 && side >= 3 && side <= LONGEST_SIDE;

function isTypical(lines: Lines): boolean {
  const patterns = patternsOf(lines);
  return (
    joined(patterns).length === lines.length &&
    patterns.every(
      (rows) =>
        isTypicalSide(rows.length) &&
        isTypicalSide(rows[0].length) &&
        rows.every((row) => /^[.#]+$/.test(row)),
    )
  );
}

const dropPatterns: Move = function* (lines) {
  for (const patterns of withoutStretches(patternsOf(lines))) yield joined(patterns);
};

function inEachPattern(move: Move): Move {
  return function* (lines) {
    const patterns = patternsOf(lines);
    for (const [index, rows] of patterns.entries()) {
      for (const variant of move(rows)) yield joined(patterns.with(index, variant));
    }
  };
}

/** Stretches of rows, then any two: a row that goes with its reflection leaves the mirror whole and the side odd. */
const dropRows: Move = function* (rows) {
  for (const [start, end] of stretches(rows.length))
    if (end - start < rows.length) yield rows.toSpliced(start, end - start);
  if (rows.length < 3 || rows.length > LONGEST_SIDE) return;
  for (let second = 1; second < rows.length; second++) {
    for (let first = 0; first < second; first++) yield rows.filter((_, y) => y !== first && y !== second);
  }
};

const dropColumns: Move = function* (rows) {
  for (const columns of dropRows(transposed(rows))) yield transposed(columns);
};

export default defineShrinker({
  isTypical,
  moves: [dropPatterns, ...[dropRows, dropColumns, clearCells('.')].map(inEachPattern)],
  hint: 'There is no need to flip each cell and search again. How many cells differ across the mirror that a smudge hides?',
});
