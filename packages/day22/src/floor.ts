/** Bricks over a small floor, where a map can hold the top brick over every cell. */
import { maxOf, minOf, sumOf } from '@aoc/core';
import type { Brick } from './bricks';

interface Floor {
  readonly left: number;
  readonly front: number;
  readonly width: number;
  readonly area: number;
}

/** Undefined if the bricks are so long or far apart that a map would cost far more than they do. */
export function smallFloor(bricks: readonly Brick[]): Floor | undefined {
  const [left, front] = [minOf(bricks, ({ low }) => low.x), minOf(bricks, ({ low }) => low.y)];
  const width = maxOf(bricks, ({ high }) => high.x) - left + 1;
  const area = width * (maxOf(bricks, ({ high }) => high.y) - front + 1);
  if (area > 1024 + 4 * bricks.length) return undefined;
  const covered = sumOf(bricks, ({ low, high }) => high.x - low.x + (high.y - low.y) + 1);
  return covered > 64 * bricks.length ? undefined : { left, front, width, area };
}

/** For each brick, the index of the one that is next below it in each of its cells. The bricks come lowest first. */
export function bricksUnder(bricks: readonly Brick[], { left, front, width, area }: Floor): number[][] {
  const tops = new Array<number | undefined>(area);
  return bricks.map(({ low, high }, index) => {
    const under: number[] = [];
    for (let y = low.y; y <= high.y; y++) {
      for (let x = low.x; x <= high.x; x++) {
        const cell = (y - front) * width + (x - left);
        const top = tops[cell];
        if (top !== undefined) under.push(top);
        tops[cell] = index;
      }
    }
    return under;
  });
}
