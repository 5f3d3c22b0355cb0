import { alphabet, readGrid, Sum, type Exact, type FlatGrid, type Input } from '@aoc/core';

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

export function rocksInRow(platform: FlatGrid, y: number): number {
  let rocks = 0;
  for (let x = 0; x < platform.width; x++) rocks += platform.at(x, y) & 1;
  return rocks;
}

/** The load of the rocks where they lie. */
export function loadOf(platform: FlatGrid): Exact {
  const load = new Sum();
  for (let y = 0; y < platform.height; y++) load.addProduct(rocksInRow(platform, y), platform.height - y);
  return load.total;
}

export function loadTiltedNorth(platform: FlatGrid): Exact {
  const { cells, stride, width, height } = platform;
  const load = new Sum();
  for (let x = 0; x < width; x++) {
    // What the next round rock will weigh where it comes to rest.
    let nextWeight = height;
    for (let at = platform.index(x, 0), rowsBelow = height - 1; rowsBelow >= 0; at += stride, rowsBelow--) {
      const rocks = cells[at] & 1;
      load.add(nextWeight * rocks);
      nextWeight = cells[at] === Tile.Fixed ? rowsBelow : nextWeight - rocks;
    }
  }
  return load.total;
}
