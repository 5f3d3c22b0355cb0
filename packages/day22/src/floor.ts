/** Bricks over a small floor, where a map can hold the top brick over every cell. */
import { times } from '@aoc/core';
import { GROUND, type Bricks, type Overlap } from './bricks';
import { Pile } from './pile';

/** Within these bounds, the map takes time and memory in proportion to the number of bricks. */
const MOST_CELLS_PER_BRICK = 4;
const SPARE_CELLS = 1024;
const LONGEST_MEAN_FOOTPRINT = 64;

/** Cells are numbered row by row. A brick covers those from its `first` to its `last`, a `step` apart. */
export interface Floor {
  readonly area: number;
  readonly first: Int32Array;
  readonly last: Int32Array;
  readonly step: Int32Array;
}

export function smallFloor({ low, high, lowestFirst: { length: count } }: Bricks): Floor | undefined {
  let left = Infinity;
  let right = -Infinity;
  let front = Infinity;
  let back = -Infinity;
  let covered = 0;
  for (let brick = 1; brick <= count; brick++) {
    if (low.x[brick] < left) left = low.x[brick];
    if (high.x[brick] > right) right = high.x[brick];
    if (low.y[brick] < front) front = low.y[brick];
    if (high.y[brick] > back) back = high.y[brick];
    covered += high.x[brick] - low.x[brick] + (high.y[brick] - low.y[brick]) + 1;
  }
  const width = right - left + 1;
  const area = width * (back - front + 1);
  if (area > SPARE_CELLS + MOST_CELLS_PER_BRICK * count || covered > LONGEST_MEAN_FOOTPRINT * count)
    return undefined;

  const [first, last, step] = times(3, () => new Int32Array(count + 1));
  for (let brick = 1; brick <= count; brick++) {
    first[brick] = (low.y[brick] - front) * width + (low.x[brick] - left);
    last[brick] = (high.y[brick] - front) * width + (high.x[brick] - left);
    step[brick] = low.y[brick] === high.y[brick] ? 1 : width;
  }
  return { area, first, last, step };
}

/** Lays the bricks where they hang. One that reaches up to the bottom of a later one is in it. */
export function overlapOnFloor(
  { low, high, lowestFirst }: Bricks,
  { area, first, last, step }: Floor,
): Overlap | undefined {
  const topBricks = new Int32Array(area).fill(GROUND);
  for (const brick of lowestFirst) {
    for (let cell = first[brick]; cell <= last[brick]; cell += step[brick]) {
      if (high.z[topBricks[cell]] >= low.z[brick]) return [brick, topBricks[cell]];
      topBricks[cell] = brick;
    }
  }
  return undefined;
}

export function settleOnFloor(bricks: Bricks, { area, first, last, step }: Floor): Pile {
  const pile = new Pile(bricks);
  const { tops } = pile;
  const topBricks = new Int32Array(area).fill(GROUND);
  for (const brick of bricks.lowestFirst) {
    let height = 0;
    let parent = GROUND;
    for (let cell = first[brick]; cell <= last[brick]; cell += step[brick]) {
      const below = topBricks[cell];
      topBricks[cell] = brick;
      if (tops[below] > height) {
        height = tops[below];
        parent = below;
      } else if (tops[below] === height && below !== parent) {
        parent = pile.commonAncestor(parent, below);
      }
    }
    pile.land(brick, height, parent);
  }
  return pile;
}
