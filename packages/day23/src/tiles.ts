/** The map as tiles. Directions are 0 to 3, clockwise from up, and a set of them is four bits. */
import { Grid, readGrid, verbatimAlphabet, type Input } from '@aoc/core';

// A tile is its character.
export const FOREST = 35;
export const PATH = 46;
const TILES = verbatimAlphabet('#.^>v<', 'a tile (#, ., ^, >, v, <)');

/** Whether part 1 may leave an open tile in this direction. */
export function mayLeave(tile: number, direction: number): boolean {
  return tile === PATH || tile === '^>v<'.charCodeAt(direction);
}

/** `start` and `goal` are indexes in the grid. */
export interface Tiles {
  readonly grid: Grid;
  readonly start: number;
  readonly goal: number;
}

export function readTiles(input: Input): Tiles {
  const grid = readGrid(input, TILES, FOREST);
  const start = onlyOpening(input, grid, 0, 'top');
  return { grid, start, goal: onlyOpening(input, grid, grid.height - 1, 'bottom') };
}

function onlyOpening(input: Input, grid: Grid, y: number, row: string): number {
  const first = grid.index(0, y);
  let opening = -1;
  for (let tile = first, end = first + grid.width; tile < end; tile++) {
    if (grid.cells[tile] === FOREST) continue;
    if (opening >= 0)
      throw input.expected(grid.offset(tile), `only one opening in the ${row} row`, 'a second');
    opening = tile;
  }
  if (opening < 0) throw input.expected(grid.offset(first), `an opening in the ${row} row`, 'none');
  return opening;
}

/** What a step in each direction adds to a tile's index. */
export function stepOffsets({ stride }: Grid): Int32Array {
  return Int32Array.of(-stride, 1, stride, -1);
}

/** The set of directions in which a tile has an open neighbour. */
export function openSides(cells: Uint8Array, stride: number, tile: number): number {
  return (
    (cells[tile - stride] === FOREST ? 0 : 1) |
    (cells[tile + 1] === FOREST ? 0 : 2) |
    (cells[tile + stride] === FOREST ? 0 : 4) |
    (cells[tile - 1] === FOREST ? 0 : 8)
  );
}

/** A copy in which every blind alley, however it branches, has become forest. */
export function fillDeadEnds({ grid, start, goal }: Tiles): Tiles {
  const filled = new Grid(grid.width, grid.height);
  const { cells, stride } = filled;
  const offsets = stepOffsets(grid);
  cells.set(grid.cells);
  for (let first = start + 1; first < goal; first++) {
    for (let tile = first; cells[tile] !== FOREST && tile !== start && tile !== goal;) {
      const sides = openSides(cells, stride, tile);
      if ((sides & (sides - 1)) !== 0) break;
      cells[tile] = FOREST;
      if (sides !== 0) tile += offsets[31 - Math.clz32(sides)];
    }
  }
  return { grid: filled, start, goal };
}
