import { IntList, type FlatGrid } from '@aoc/core';
import {
  countEntries,
  endOf,
  entryAt,
  isMirror,
  isSplitter,
  reflected,
  Tile,
  type Beam,
} from './contraption';

/** Where each leg of a list ends, and how many tiles it enters (a tile as often as it does). */
export interface Legs {
  readonly targets: Int32Array;
  readonly lengths: Int32Array;
}

/** Splitters are numbered from 1. Number 0 stands for the outside, whose legs have no length and lead to itself. */
export interface Network {
  /** The cell of each splitter. */
  readonly splitters: Int32Array;
  /** Splitter n has legs 2n and 2n + 1. */
  readonly fromSplitters: Legs;
  readonly fromEntries: Legs;
}

export function networkOf(grid: FlatGrid): Network {
  const { cells } = grid;
  const splitters = new IntList();
  const splitterAt = new Int32Array(cells.length);
  splitters.push(0);
  for (let cell = 0; cell < cells.length; cell++) {
    if (!isSplitter(cells[cell])) continue;
    splitterAt[cell] = splitters.length;
    splitters.push(cell);
  }

  function legsOf(first: number, count: number, beamAt: (leg: number) => Beam): Legs {
    const legs = { targets: new Int32Array(count), lengths: new Int32Array(count) };
    for (let leg = first; leg < count; leg++) {
      const { end, length } = follow(grid, beamAt(leg));
      legs.targets[leg] = splitterAt[end];
      legs.lengths[leg] = length;
    }
    return legs;
  }

  function outOfSplitter(leg: number): Beam {
    const cell = splitters.get(leg >> 1);
    return { cell, heading: endOf(cells[cell]) + 2 * (leg % 2) };
  }

  return {
    splitters: splitters.view(),
    fromSplitters: legsOf(2, 2 * splitters.length, outOfSplitter),
    fromEntries: legsOf(0, countEntries(grid), (entry) => entryAt(grid, entry)),
  };
}

function follow({ cells, steps }: FlatGrid, { cell, heading }: Beam): { end: number; length: number } {
  let length = 0;
  for (let step = steps[heading]; ; length = (length + 1) | 0) {
    cell = (cell + step) | 0;
    const tile: Tile = cells[cell];
    if (tile === Tile.Empty) continue;
    if (!isMirror(tile)) return { end: cell, length: length + Number(tile !== Tile.Outside) };
    heading = reflected(heading, tile);
    step = steps[heading];
  }
}
