import type { Grid } from '@aoc/core';
import { endsTaken, headingOutOf, type Heading } from './contraption';
import { Torch } from './torch';

const LIT = 1;

export interface Flood {
  readonly count: number;
  /** Per cell: not 0 if it is lit. */
  readonly lit: Int32Array;
}

/** All that one beam lights. It starts from `outside`, a cell just off the grid. */
export function flood(grid: Grid, outside: number, heading: Heading): Flood {
  const torch = new Torch(grid);
  const { stamps } = torch;
  // Splitter ends still to be followed, as 2 × cell + end.
  let pending: Int32Array = new Int32Array(1024);
  let size = 0;
  let count = torch.shine(outside, heading, LIT);
  for (;;) {
    // The two bits above a splitter's stamp remember the ends that light has left by.
    const ends = endsTaken(grid.cells[torch.cell], torch.heading) & ~(stamps[torch.cell] >> 1);
    stamps[torch.cell] |= ends << 1;
    if (size + 2 > pending.length) pending = doubled(pending);
    if (ends & 1) pending[size++] = 2 * torch.cell;
    if (ends & 2) pending[size++] = 2 * torch.cell + 1;
    if (size === 0) return { count, lit: stamps };
    const next = pending[--size];
    count += torch.shine(next >> 1, headingOutOf(grid.cells[next >> 1], next & 1), LIT);
  }
}

function doubled(stack: Int32Array): Int32Array {
  const larger = new Int32Array(2 * stack.length);
  larger.set(stack);
  return larger;
}
