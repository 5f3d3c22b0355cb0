import { readGrid, Sum, verbatimAlphabet, type Exact, type Grid, type Input } from '@aoc/core';

/** The characters "#", "." and "O". The border is fixed rock too. */
export enum Cell {
  Fixed = 35,
  Empty = 46,
  Round = 79,
}

/** Only "O" has this bit, so shifting a cell by it gives its number of round rocks. */
export const ROUND_BIT = 6;

const CELLS = verbatimAlphabet('#.O', 'a cell ("O", "#" or ".")');

export function parsePlatform(input: Input): Grid {
  return readGrid(input, CELLS, Cell.Fixed);
}

/** The load of the rocks where they lie. */
export function loadAsGiven(grid: Grid): Exact {
  const load = new Sum();
  for (let y = 0; y < grid.height; y++) {
    let rocks = 0;
    for (let at = grid.index(0, y), end = at + grid.width; at < end; at++)
      rocks += grid.cells[at] >> ROUND_BIT;
    load.addProduct(rocks, grid.height - y);
  }
  return load.total;
}

export function loadTiltedNorth(grid: Grid): Exact {
  const load = new Sum();
  for (let x = 0; x < grid.width; x++) load.add(columnLoadTiltedNorth(grid, x));
  return load.total;
}

/** An input has fewer than 2^27 rows of one cell or more, so a column's load is below 2^53. */
function columnLoadTiltedNorth(grid: Grid, x: number): number {
  const { cells, stride, height } = grid;
  let load = 0;
  // What the next rock will weigh where it comes to rest.
  let landing = height;
  for (let at = grid.index(x, 0), below = height - 1; below >= 0; at += stride, below--) {
    const cell = cells[at];
    const rocks = cell >> ROUND_BIT;
    load += landing * rocks;
    landing = cell === Cell.Fixed ? below : landing - rocks;
  }
  return load;
}
