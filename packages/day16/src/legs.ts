import { IntList, NoAnswer, type FlatGrid } from '@aoc/core';
import { countEntries, endOf, entryAt, isMirror, reflected, Tile, type Beam } from './contraption';

/** Part 2 keeps several tables of them all. A real grid has under 2,000. */
const MOST_LEGS = 10_000_000;

/**
 * The legs that leave the splitters and the entries. Splitters are numbered from 1, and splitter n has the legs
 * 2n and 2n + 1. Number 0 stands for the outside, whose legs have no length and lead to itself.
 */
export interface Network {
  /** The cell of each splitter. */
  readonly splitters: Int32Array;
  /** The entries' legs come last, from this one on. */
  readonly firstEntry: number;
  /** Per leg, the splitter at which it ends, and how many tiles it enters (a tile as often as it does). */
  readonly targets: Int32Array;
  readonly lengths: Int32Array;
}

export function networkOf(grid: FlatGrid): Network {
  const splitters = new IntList();
  splitters.push(0);
  for (const tile of [Tile.Dash, Tile.Bar]) grid.forEachIndexOf(tile, (cell) => splitters.push(cell));
  const firstEntry = 2 * splitters.length;
  const legCount = firstEntry + countEntries(grid);
  if (legCount > MOST_LEGS)
    throw new NoAnswer('limit', `the splitters and entries send out over ${MOST_LEGS} beams`);

  const splitterAt = new Int32Array(grid.cells.length);
  for (let splitter = 1; splitter < splitters.length; splitter++)
    splitterAt[splitters.get(splitter)] = splitter;

  function startOf(leg: number): Beam {
    if (leg >= firstEntry) return entryAt(grid, leg - firstEntry);
    const cell = splitters.get(leg >> 1);
    return { cell, heading: endOf(grid.cells[cell]) + 2 * (leg % 2) };
  }

  const targets = new Int32Array(legCount);
  const lengths = new Int32Array(legCount);
  for (let leg = 2; leg < legCount; leg++) {
    const { end, length } = follow(grid, startOf(leg));
    targets[leg] = splitterAt[end];
    lengths[leg] = length;
  }
  return { splitters: splitters.view(), firstEntry, targets, lengths };
}

function follow({ cells, steps }: FlatGrid, { cell, heading }: Beam): { end: number; length: number } {
  for (let length = 0, step = steps[heading]; ; length = (length + 1) | 0) {
    cell = (cell + step) | 0;
    const tile: Tile = cells[cell];
    if (tile === Tile.Empty) continue;
    if (!isMirror(tile)) return { end: cell, length: length + Number(tile !== Tile.Outside) };
    heading = reflected(heading, tile);
    step = steps[heading];
  }
}
