import type { Grid } from '@aoc/core';
import { Cell, ROUND_BIT } from './platform';

/** The lanes of one axis: the stretches of a row, or of a column, between fixed rocks. */
export class Lanes {
  count = 0;
  totalRocks = 0;
  /** The distance in `grid.cells` from one cell of a lane to the next. */
  readonly step: number;
  /** Per cell, its lane. */
  readonly laneAt: Int32Array;
  /** Per lane, its end cells and the round rocks that it starts with. */
  readonly first: Int32Array;
  readonly last: Int32Array;
  readonly rocks: Int32Array;

  constructor(grid: Grid, axis: 'rows' | 'columns') {
    const { cells, width, height, stride } = grid;
    const isRows = axis === 'rows';
    const lines = isRows ? height : width;
    const length = isRows ? width : height;
    const mostLanes = lines * ((length + 1) >> 1);
    this.step = isRows ? 1 : stride;
    this.laneAt = new Int32Array(cells.length);
    this.first = new Int32Array(mostLanes);
    this.last = new Int32Array(mostLanes);
    this.rocks = new Int32Array(mostLanes);
    for (let line = 0, start = grid.index(0, 0); line < lines; line++, start += isRows ? stride : 1) {
      this.addLine(cells, start, start + length * this.step);
    }
  }

  /** `end` is the border cell after the line. */
  private addLine(cells: Uint8Array, start: number, end: number): void {
    const { step, laneAt } = this;
    for (let at = start; at < end; at += step) {
      let cell = cells[at];
      if (cell === Cell.Fixed) continue;
      const lane = this.count++;
      let rocks = 0;
      this.first[lane] = at;
      do {
        laneAt[at] = lane;
        rocks += cell >> ROUND_BIT;
        at += step;
        cell = cells[at];
      } while (cell !== Cell.Fixed);
      this.last[lane] = at - step;
      this.rocks[lane] = rocks;
      this.totalRocks += rocks;
    }
  }
}
