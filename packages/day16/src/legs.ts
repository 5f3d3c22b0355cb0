import { NoAnswer, type Grid } from '@aoc/core';
import { endsTaken, Heading, headingOutOf, Tile } from './contraption';
import type { Torch } from './torch';

const MOST_BYTES = 2 ** 30;
const BYTES_PER_TILE = 10;
const BYTES_PER_LEG = 56;
const SPLITTERS = [Tile.Dash, Tile.Bar];

/** The graph of legs. First come the entries; then, for each splitter, the legs out of its two ends. */
export interface Legs {
  readonly count: number;
  readonly entries: number;
  /** The cell that each leg leaves: a splitter, or for an entry a cell just off the grid. */
  readonly origins: Int32Array;
  readonly headings: Uint8Array;
  /** A leg leads on to `fanOut` legs (0, 1 or 2), numbered from `next`. */
  readonly next: Int32Array;
  readonly fanOut: Uint8Array;
  /** The tiles that each leg enters, a tile counted as often as it does. */
  readonly lengths: Int32Array;
}

/** Leaves every tile of the torch dark. */
export function legsOf(grid: Grid, torch: Torch): Legs {
  const { width, height, cells } = grid;
  const entries = 2 * (width + height);
  const count = entries + 2 * (countOf(cells, Tile.Dash) + countOf(cells, Tile.Bar));
  if (width * height * BYTES_PER_TILE + count * BYTES_PER_LEG > MOST_BYTES) {
    const task = `comparing ${entries} entries to a grid with ${(count - entries) / 2} splitters`;
    throw new NoAnswer('limit', `${task} needs over 1 GiB of memory`);
  }

  const legs: Legs = {
    count,
    entries,
    origins: new Int32Array(count),
    headings: new Uint8Array(count),
    next: new Int32Array(count),
    fanOut: new Uint8Array(count),
    lengths: new Int32Array(count),
  };
  placeEntries(grid, legs);
  const firstLegAt = new Int32Array(cells.length);
  for (let leg = entries, tile = 0; tile < SPLITTERS.length; tile++) {
    const splitter = SPLITTERS[tile];
    const heading = headingOutOf(splitter, 0);
    for (let cell = cells.indexOf(splitter); cell >= 0; cell = cells.indexOf(splitter, cell + 1)) {
      firstLegAt[cell] = leg;
      place(legs, leg++, cell, heading);
      place(legs, leg++, cell, heading + 1);
    }
  }
  for (let leg = 0; leg < count; leg++) {
    torch.shine(legs.origins[leg], legs.headings[leg], 0);
    const ends = endsTaken(cells[torch.cell], torch.heading);
    legs.next[leg] = firstLegAt[torch.cell] + +(ends === 0b10);
    legs.fanOut[leg] = (ends & 1) + (ends >> 1);
    legs.lengths[leg] = torch.length;
  }
  return legs;
}

/** Splitters are rare, and the engine's search skips what lies between them. */
function countOf(cells: Uint8Array, tile: Tile): number {
  let count = 0;
  for (let cell = cells.indexOf(tile); cell >= 0; cell = cells.indexOf(tile, cell + 1)) count++;
  return count;
}

function placeEntries(grid: Grid, legs: Legs): void {
  let leg = 0;
  for (let y = 0; y < grid.height; y++) {
    place(legs, leg++, grid.index(-1, y), Heading.Right);
    place(legs, leg++, grid.index(grid.width, y), Heading.Left);
  }
  for (let x = 0; x < grid.width; x++) {
    place(legs, leg++, grid.index(x, -1), Heading.Down);
    place(legs, leg++, grid.index(x, grid.height), Heading.Up);
  }
}

function place({ origins, headings }: Legs, leg: number, origin: number, heading: Heading): void {
  origins[leg] = origin;
  headings[leg] = heading;
}
