import {
  stretches,
  clearCells,
  defineShrinker,
  transposed,
  withoutStretches,
  type Lines,
  type ModelMove,
  type Move,
} from '@aoc/core/shrink';
import day, { type Pattern } from '../src/index';

const LONGEST_SIDE = 17;

const joined = (patterns: readonly Pattern[]): Lines =>
  patterns.flatMap(({ rows }) => ['', ...rows]).slice(1);

/** Real sides are odd, so no mirror reaches both edges. */
const isTypicalSide = (side: number): boolean => side % 2 === 1 && side >= 3 && side <= LONGEST_SIDE;

function isTypical(lines: Lines, patterns: readonly Pattern[]): boolean {
  return (
    joined(patterns).length === lines.length &&
    patterns.every(
      ({ rows }) =>
        isTypicalSide(rows.length) &&
        isTypicalSide(rows[0].length) &&
        rows.every((row) => /^[.#]+$/.test(row)),
    )
  );
}

const dropPatterns: ModelMove<Pattern[]> = function* (_lines, patterns) {
  for (const fewer of withoutStretches(patterns)) yield joined(fewer);
};

function inEachPattern(move: Move): ModelMove<Pattern[]> {
  return function* (_lines, patterns) {
    for (const [index, pattern] of patterns.entries()) {
      for (const rows of move(pattern.rows)) yield joined(patterns.with(index, { ...pattern, rows }));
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

export default defineShrinker(day, {
  isTypical,
  moves: [dropPatterns, ...[dropRows, dropColumns, clearCells('.')].map(inEachPattern)],
  hint: 'There is no need to flip each cell and search again. How many cells differ across the mirror that a smudge hides?',
});
