import { IntList, opposite, WEST, Work, type FlatGrid } from '@aoc/core';
import { endOf, isMirror, reflected, Tile, type Beam } from './contraption';

const NO_HEADING = -1;

/**
 * Lights tiles by stamping them. A tile is lit if its stamp is at least the one in use, so a higher stamp
 * switches all of them off at once. Each method tells how many tiles it lit that were dark.
 */
export class Torch {
  private readonly stamps: Int32Array;
  /** The legs still to be followed, each as 4 × its cell + its heading. */
  private readonly pending = new IntList();

  constructor(
    private readonly grid: FlatGrid,
    private readonly work = new Work(),
  ) {
    this.stamps = new Int32Array(grid.cells.length);
  }

  shineIn({ cell, heading }: Beam, stamp: number): number {
    return this.lightLeg(cell, heading, stamp) + this.spread(stamp);
  }

  /** From the cell of a splitter. One outside the grid lights nothing. */
  shineFrom(splitter: number, stamp: number): number {
    return this.hit(splitter, NO_HEADING, stamp) + this.spread(stamp);
  }

  private spread(stamp: number): number {
    let lit = 0;
    while (this.pending.length > 0) {
      const leg = this.pending.pop();
      lit += this.lightLeg(leg >> 2, leg & 3, stamp);
    }
    return lit;
  }

  private lightLeg(cell: number, heading: number, stamp: number): number {
    const { stamps } = this;
    const { cells, steps } = this.grid;
    let lit = 0;
    let length = 0;
    for (let step = steps[heading]; ; length = (length + 1) | 0) {
      cell = (cell + step) | 0;
      const tile: Tile = cells[cell];
      if (tile !== Tile.Empty) {
        if (!isMirror(tile)) break;
        heading = reflected(heading, tile);
        step = steps[heading];
      }
      // No branch, as beams cross each other at random: the sign of the difference is a mask.
      const lead = (stamps[cell] - stamp) | 0;
      const darkMask = lead >> 31;
      stamps[cell] = stamp + (lead & ~darkMask);
      lit = (lit - darkMask) | 0;
    }
    this.work.spend(length + 1);
    return lit + this.hit(cell, opposite(heading), stamp);
  }

  /** `cell` is where a leg ends: on a splitter, or outside. The way `back` along that leg is lit already. */
  private hit(cell: number, back: number, stamp: number): number {
    const tile: Tile = this.grid.cells[cell];
    if (tile === Tile.Outside || this.stamps[cell] >= stamp) return 0;
    this.stamps[cell] = stamp;
    for (let heading: number = endOf(tile); heading <= WEST; heading += 2)
      if (heading !== back) this.pending.push(4 * cell + heading);
    return 1;
  }
}
