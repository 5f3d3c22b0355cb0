import {
  asciiAlphabet,
  EAST,
  NORTH,
  readGrid,
  SOUTH,
  WEST,
  type Direction,
  type FlatGrid,
  type Input,
} from '@aoc/core';

/** A tile is the code of its character. */
export enum Tile {
  Outside = 0,
  Dash = 45,
  Empty = 46,
  Slash = 47,
  Backslash = 92,
  Bar = 124,
}

const TILES = asciiAlphabet('./\\-|', 'a tile (. / \\ | -)');

export const parseContraption = (input: Input): FlatGrid => readGrid(input, TILES);

export const isMirror = (tile: Tile): boolean => tile === Tile.Slash || tile === Tile.Backslash;

/** `/` swaps north (0) with east (1) and south (2) with west (3); `\` swaps north with west and east with south. */
export const reflected = (heading: number, mirror: Tile): number =>
  heading ^ (1 + 2 * Number(mirror === Tile.Backslash));

/** The heading out of one end of a splitter. The other end is opposite: 2 more. */
export const endOf = (splitter: Tile): Direction => (splitter === Tile.Dash ? EAST : NORTH);

/** Light that is leaving a cell. */
export interface Beam {
  readonly cell: number;
  readonly heading: number;
}

export const countEntries = ({ width, height }: FlatGrid): number => 2 * (width + height);

/**
 * A way in, from a cell just off the grid. Entries come in pairs, from the two ends of each row and then of each
 * column. Part 1 takes the first.
 */
export function entryAt(grid: FlatGrid, index: number): Beam {
  const y = index >> 1;
  const x = y - grid.height;
  const isFromFarEnd = index % 2 === 1;
  if (x < 0)
    return { cell: grid.index(isFromFarEnd ? grid.width : -1, y), heading: isFromFarEnd ? WEST : EAST };
  return { cell: grid.index(x, isFromFarEnd ? grid.height : -1), heading: isFromFarEnd ? NORTH : SOUTH };
}
