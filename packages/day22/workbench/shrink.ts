import { defineShrinker, dropLines, inEachLine, repaired, type Lines, type Move } from '@aoc/core/shrink';
import { Side } from './bricks';

const LONGEST_BRICK = 5;
const HIGHEST = 400;
const AXES = [Side.MinX, Side.MinY, Side.MinZ];

const sidesOf = (line: string): number[] => line.split(/[,~]/).map(Number);
const lineOf = (sides: readonly number[]): string => `${sides.slice(0, 3).join()}~${sides.slice(3).join()}`;

function isTypicalBrick(line: string): boolean {
  const sides = sidesOf(line);
  const extents = AXES.map((axis) => sides[axis + Side.MaxX] - sides[axis]);
  return (
    /^\d,\d,[1-9]\d*~\d,\d,[1-9]\d*$/.test(line) &&
    sides[Side.MaxZ] <= HIGHEST &&
    extents.every((extent) => extent >= 0 && extent < LONGEST_BRICK)
  );
}

/** Numbers the values in use along an axis afresh, without gaps. Bricks that were apart stay apart. */
function closedUp(lines: Lines, axis: Side): Lines {
  const bricks = lines.map(sidesOf);
  const used = new Set(bricks.flatMap((sides) => [sides[axis], sides[axis + Side.MaxX]]));
  const first = axis === Side.MinZ ? 1 : 0;
  const ranks = new Map([...used].sort((a, b) => a - b).map((value, rank) => [value, first + rank]));
  return bricks.map((sides) =>
    lineOf(sides.map((value, side) => (side % 3 === Number(axis) ? (ranks.get(value) ?? value) : value))),
  );
}

/** Lowers all bricks together until one is on the ground. */
function grounded(lines: Lines): Lines {
  const bricks = lines.map(sidesOf);
  const drop = bricks.reduce((low, sides) => Math.min(low, sides[Side.MinZ], sides[Side.MaxZ]), Infinity) - 1;
  return bricks.map((sides) => lineOf(sides.map((value, side) => (side % 3 === 2 ? value - drop : value))));
}

/** Bricks that touch are near each other in height, not in the file. The file's order is kept. */
const dropLevels: Move = function* (lines) {
  const heightOf = (line: string): number => sidesOf(line)[Side.MinZ];
  for (const kept of dropLines(lines.toSorted((a, b) => heightOf(a) - heightOf(b)))) {
    const isKept = new Set(kept);
    yield lines.filter((line) => isKept.has(line));
  }
};

const closeGaps: Move = (lines) => AXES.map((axis) => closedUp(lines, axis));

const shortenBricks = inEachLine(function* (line) {
  const sides = sidesOf(line);
  for (const low of AXES) {
    const high = low + Side.MaxX;
    if (sides[low] >= sides[high]) continue;
    yield lineOf(sides.with(high, sides[high] - 1));
    yield lineOf(sides.with(low, sides[low] + 1));
  }
});

export default defineShrinker({
  isTypical: (lines) => lines.every(isTypicalBrick) && lines.some((line) => line.includes(',1~')),
  moves: [repaired(dropLevels, grounded), closeGaps, shortenBricks],
});
