import { EAST, IntList, SOUTH, type FlatGrid } from '@aoc/core';
import { Tile } from './platform';

/** The stretches between fixed rocks, of all rows or of all columns. Cells are indexes into `platform.cells`. */
export interface Lanes {
  /** What leads from one cell of a lane to the next. */
  readonly step: number;
  /** Per cell, its lane. */
  readonly laneAt: Int32Array;
  /** Per lane, its two end cells and the round rocks that it starts with. */
  readonly first: Int32Array;
  readonly last: Int32Array;
  readonly rocks: Int32Array;
  readonly totalRocks: number;
}

export function lanesOf(platform: FlatGrid, along: typeof EAST | typeof SOUTH): Lanes {
  const { cells, steps, width, height } = platform;
  const [lines, length, across] = along === EAST ? [height, width, SOUTH] : [width, height, EAST];
  const step = steps[along];
  const laneAt = new Int32Array(cells.length);
  const first = new IntList(cells.length >> 2);
  const last = new IntList(cells.length >> 2);
  const rocks = new IntList(cells.length >> 2);
  let totalRocks = 0;
  for (let line = 0; line < lines; line++) {
    const start = platform.index(0, 0) + line * steps[across];
    for (let at = start, end = start + length * step; at < end; at += step) {
      if (cells[at] === Tile.Fixed) continue;
      const lane = first.length;
      let count = 0;
      first.push(at);
      for (; cells[at] !== Tile.Fixed; at += step) {
        laneAt[at] = lane;
        count += cells[at];
      }
      last.push(at - step);
      rocks.push(count);
      totalRocks += count;
    }
  }
  return { step, laneAt, first: first.view(), last: last.view(), rocks: rocks.view(), totalRocks };
}
