import { compare, Input, minOf, readLines, sortedBy } from '@aoc/core';
import { defineShrinker, dropLines, inEachLine, repaired, type Lines, type Move } from '@aoc/core/shrink';
import { AXES, readCube, type Axis, type Cube } from '../src/bricks';
import { lineOf } from './stack';

const LONGEST_BRICK = 5;
const HIGHEST = 400;

/** The two ends, as written. */
type Brick = readonly Cube[];

const bricksOf = (lines: Lines): Brick[] =>
  readLines(new Input(lines.join('\n')), (scan) => scan.separatedBy('~', readCube));
const bottomOf = (brick: Brick): number => minOf(brick, ({ z }) => z);

function isTypical(lines: Lines): boolean {
  if (!lines.every((line) => /^\d,\d,[1-9]\d*~\d,\d,[1-9]\d*$/.test(line))) return false;
  const bricks = bricksOf(lines);
  const isTypicalBrick = ([low, high]: Brick): boolean =>
    high.z <= HIGHEST &&
    AXES.every((axis) => low[axis] <= high[axis] && high[axis] - low[axis] < LONGEST_BRICK);
  return bricks.every(isTypicalBrick) && minOf(bricks, bottomOf) === 1;
}

function moved(bricks: readonly Brick[], axis: Axis, change: (value: number) => number): Lines {
  return bricks.map((brick) => lineOf(brick.map((end) => ({ ...end, [axis]: change(end[axis]) }))));
}

/** Lowers all bricks together until one is on the ground. */
function grounded(lines: Lines): Lines {
  const bricks = bricksOf(lines);
  const gap = minOf(bricks, bottomOf) - 1;
  return moved(bricks, 'z', (z) => z - gap);
}

/** Bricks that touch are near each other in height, not in the file. The file's order is kept. */
const dropLevels: Move = function* (lines) {
  const bricks = bricksOf(lines);
  for (const kept of dropLines(sortedBy(bricks, bottomOf).map(lineOf))) {
    const isKept = new Set(kept);
    yield bricks.map(lineOf).filter((line) => isKept.has(line));
  }
};

/** Numbers the values in use along an axis afresh, without gaps. Bricks that were apart stay apart. */
const closeGaps: Move = function* (lines) {
  const bricks = bricksOf(lines);
  for (const axis of AXES) {
    const used = [...new Set(bricks.flat().map((end) => end[axis]))].sort(compare);
    yield moved(bricks, axis, (value) => used.indexOf(value) + (axis === 'z' ? 1 : 0));
  }
};

const shortenBricks = inEachLine(function* (line) {
  for (const [low, high] of bricksOf([line])) {
    for (const axis of AXES.filter((one) => low[one] < high[one])) {
      yield lineOf([low, { ...high, [axis]: high[axis] - 1 }]);
      yield lineOf([{ ...low, [axis]: low[axis] + 1 }, high]);
    }
  }
});

export default defineShrinker({
  isTypical,
  moves: [repaired(dropLevels, grounded), closeGaps, shortenBricks],
  hint: 'The bricks need to fall only once. After that, which brick rests on which decides everything, and nothing has to move again.',
});
