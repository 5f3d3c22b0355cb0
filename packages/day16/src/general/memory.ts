import { NoAnswer, type FlatGrid } from '@aoc/core';
import { countEntries, Tile } from '../contraption';

const MOST_BYTES = 2 ** 30;
const BYTES_PER_TILE = 10;
const BYTES_PER_LEG = 56;

/** Declines a part 2 that would not fit in memory. */
export function requireMemory(grid: FlatGrid): void {
  const tiles = grid.width * grid.height;
  const entries = countEntries(grid);
  const fits = (splitters: number): boolean =>
    tiles * BYTES_PER_TILE + (entries + 2 * splitters) * BYTES_PER_LEG <= MOST_BYTES;
  if (fits(tiles)) return;
  let splitters = 0;
  for (const tile of [Tile.Dash, Tile.Bar]) grid.forEachIndexOf(tile, () => splitters++);
  if (fits(splitters)) return;
  const task = `comparing ${entries} entries to a grid with ${splitters} splitters`;
  throw new NoAnswer('limit', `${task} needs over 1 GiB of memory`);
}
