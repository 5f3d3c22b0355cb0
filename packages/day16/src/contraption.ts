import { alphabet, readGrid, type Grid, type Input } from '@aoc/core';

export enum Tile {
  Outside,
  Empty,
  Slash,
  Backslash,
  /** The splitters come last. */
  Dash,
  Bar,
}

/** Bit 1 is the axis and bit 0 the way along it, so that a mirror is an exclusive or. */
export enum Heading {
  Right,
  Left,
  Down,
  Up,
}

const TILES = alphabet(
  { '.': Tile.Empty, '/': Tile.Slash, '\\': Tile.Backslash, '-': Tile.Dash, '|': Tile.Bar },
  'a tile (. / \\ | -)',
);

export function parseContraption(input: Input): Grid {
  return readGrid(input, TILES, Tile.Outside);
}

export function isSplitter(tile: Tile): boolean {
  return tile >= Tile.Dash;
}

/** The heading out of a splitter's end 0 (right or down) or end 1 (left or up). */
export function headingOutOf(splitter: Tile, end: number): Heading {
  return (splitter === Tile.Dash ? Heading.Right : Heading.Down) + end;
}

/** The ends, as bits 0 and 1, by which a beam leaves the tile at which its leg stopped. */
export function endsTaken(tile: Tile, heading: Heading): number {
  if (!isSplitter(tile)) return 0;
  const end = heading & 1;
  return headingOutOf(tile, end) === heading ? 1 << end : 0b11;
}
