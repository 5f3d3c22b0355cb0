import { compare, minOf, sortedBy, type Point3 } from '@aoc/core';
import { defineShrinker, withoutStretches, type Lines } from '@aoc/core/shrink';
import type { Brick } from '../src/bricks';
import day, { type Snapshot } from '../src/index';
import { lineOf } from './stack';

const AXES = ['x', 'y', 'z'] as const;
const LONGEST_BRICK = 5;
const HIGHEST = 400;

const inFileOrder = (bricks: readonly Brick[]): Brick[] => sortedBy(bricks, ({ mark }) => mark);
const bottomOf = (bricks: readonly Brick[]): number => minOf(bricks, ({ low }) => low.z);

function isTypical(lines: Lines, { bricks }: Snapshot): boolean {
  if (!lines.every((line) => /^\d,\d,[1-9]\d*~\d,\d,[1-9]\d*$/.test(line))) return false;
  const isTypicalBrick = ({ low, high }: Brick, index: number): boolean =>
    lines[index] === lineOf([low, high]) &&
    high.z <= HIGHEST &&
    AXES.every((axis) => high[axis] - low[axis] < LONGEST_BRICK);
  return inFileOrder(bricks).every(isTypicalBrick) && bottomOf(bricks) === 1;
}

function moved(bricks: readonly Brick[], axis: keyof Point3, change: (value: number) => number): Lines {
  return inFileOrder(bricks).map(({ low, high }) =>
    lineOf([low, high].map((end) => ({ ...end, [axis]: change(end[axis]) }))),
  );
}

/** Bricks that touch are near each other in height, not in the file. Those that stay are lowered to the ground. */
function* dropLevels(_: Lines, { bricks }: Snapshot): Iterable<Lines> {
  for (const kept of withoutStretches(bricks)) {
    const gap = bottomOf(kept) - 1;
    yield moved(kept, 'z', (z) => z - gap);
  }
}

/** Numbers the values in use along an axis afresh, without gaps. Bricks that were apart stay apart. */
function* closeGaps(_: Lines, { bricks }: Snapshot): Iterable<Lines> {
  for (const axis of AXES) {
    const used = [...new Set(bricks.flatMap(({ low, high }) => [low[axis], high[axis]]))].sort(compare);
    yield moved(bricks, axis, (value) => used.indexOf(value) + (axis === 'z' ? 1 : 0));
  }
}

function* shortenBricks(lines: Lines, { bricks }: Snapshot): Iterable<Lines> {
  for (const [index, { low, high }] of inFileOrder(bricks).entries()) {
    for (const axis of AXES.filter((one) => low[one] < high[one])) {
      yield lines.with(index, lineOf([low, { ...high, [axis]: high[axis] - 1 }]));
      yield lines.with(index, lineOf([{ ...low, [axis]: low[axis] + 1 }, high]));
    }
  }
}

export default defineShrinker(day, {
  isTypical,
  moves: [dropLevels, closeGaps, shortenBricks],
  hint: 'The bricks need to fall only once. After that, which brick rests on which decides everything, and nothing has to move again.',
});
