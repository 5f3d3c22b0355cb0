import { readGrid, verbatimAlphabet, type Grid, type Input } from '@aoc/core';

/** A tile is its character. */
export enum Tile {
  Outside = 0,
  Dash = 45,
  Empty = 46,
  Slash = 47,
  Backslash = 92,
  Bar = 124,
}

/** Bit 1 is the axis and bit 0 the way along it, so that a mirror is an exclusive or. */
export enum Heading {
  Right,
  Left,
  Down,
  Up,
}

const TILES = verbatimAlphabet('./\\-|', 'a tile (. / \\ | -)');

export function parseContraption(input: Input): Grid {
  return readGrid(input, TILES, Tile.Outside);
}

export function isSplitter(tile: Tile): boolean {
  return tile === Tile.Dash || tile === Tile.Bar;
}

/** The heading out of a splitter's end 0 (right or down) or end 1 (left or up). */
export function headingOutOf(splitter: Tile, end: number): Heading {
  return (splitter === Tile.Dash ? Heading.Right : Heading.Down) + end;
}

/** The ends, as bits 0 and 1, by which a beam leaves the tile at which its leg stopped. */
export function endsTaken(tile: Tile, heading: Heading): number {
  if (tile !== Tile.Dash && tile !== Tile.Bar) return 0;
  const isEndOn = (tile === Tile.Dash) === heading < Heading.Down;
  return isEndOn ? 1 << (heading & 1) : 0b11;
}
