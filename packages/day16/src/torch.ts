import type { Grid } from '@aoc/core';
import { Heading, Tile } from './contraption';

/**
 * Follows legs: stretches of beam that run, through any mirrors, to the next splitter or out of the grid.
 * A leg cannot go round for ever. Mirrors never merge two beams, so it would have to come back to its
 * start, and that is a splitter or outside.
 */
export class Torch {
  /** A tile is lit if its stamp is at least the one in use, so a higher stamp switches all of them off. */
  readonly stamps: Int32Array;
  /** Where the last leg stopped, its heading there, and how many tiles it entered. */
  cell = 0;
  heading: Heading = Heading.Right;
  length = 0;
  private readonly tiles: Uint8Array;
  private readonly steps: Int32Array;

  constructor({ cells, stride }: Grid) {
    this.tiles = cells;
    this.stamps = new Int32Array(cells.length);
    this.steps = Int32Array.of(1, -1, stride, -stride);
  }

  /** Lights the leg that leaves `cell`, and tells how many of its tiles were dark. */
  shine(cell: number, heading: Heading, stamp: number): number {
    const { tiles, stamps, steps } = this;
    let step = steps[heading];
    let newlyLit = 0;
    let length = 0;
    for (;;) {
      cell = (cell + step) | 0;
      const tile: Tile = tiles[cell];
      if (tile === Tile.Outside) break;
      length++;
      // No branch, as beams cross each other at random: the sign of the difference is a mask.
      const behind = (stamps[cell] - stamp) | 0;
      stamps[cell] = stamp + (behind & ~(behind >> 31));
      newlyLit = (newlyLit - (behind >> 31)) | 0;
      if (tile === Tile.Empty) continue;
      if (tile === Tile.Dash || tile === Tile.Bar) break;
      heading ^= 2 + +(tile === Tile.Slash);
      step = steps[heading];
    }
    this.cell = cell;
    this.heading = heading;
    this.length = length;
    return newlyLit;
  }
}
