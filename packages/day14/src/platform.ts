import { alphabet, readGrid, type FlatGrid, type Input } from '@aoc/core';

/** Only a round rock is odd, so `tile & 1` counts them without a branch. */
export enum Tile {
  Empty,
  Round,
  Fixed,
}

export const TILES = '.O#';
const ALPHABET = alphabet(TILES, 'a cell ("O", "#" or ".")');

/** Its border is of fixed rocks. */
export function readPlatform(input: Input): FlatGrid {
  return readGrid(input, ALPHABET, Tile.Fixed);
}

/** The load of the rocks where they lie. No load passes 2^53: 2^25 rocks weigh at most 2^25 each. */
export function loadOf(platform: FlatGrid): number {
  let load = 0;
  platform.forEachIndexOf(Tile.Round, (cell) => (load += platform.height - platform.y(cell)));
  return load;
}

export function loadTiltedNorth(platform: FlatGrid): number {
  const { cells, stride, width, height } = platform;
  let load = 0;
  for (let x = 0; x < width; x++) {
    // What the next round rock will weigh where it comes to rest.
    let nextWeight = height;
    for (let at = platform.index(x, 0), rowsBelow = height - 1; rowsBelow >= 0; at += stride, rowsBelow--) {
      const rocks = cells[at] & 1;
      load += nextWeight * rocks;
      nextWeight = cells[at] === Tile.Fixed ? rowsBelow : nextWeight - rocks;
    }
  }
  return load;
}
