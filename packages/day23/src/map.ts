import { asciiAlphabet, opposite, readGrid, type FlatGrid, type Input } from '@aoc/core';

/** The grid holds each tile's character. */
export enum Terrain {
  Forest = 35,
  Path = 46,
}
/** In the order of the directions. */
const SLOPES = '^>v<';
const TILES = asciiAlphabet(`#.${SLOPES}`, 'a tile (#, ., ^, >, v, <)');

/** Here and throughout, a tile is an index in the grid. */
export interface TrailMap {
  readonly grid: FlatGrid;
  readonly start: number;
  readonly goal: number;
}

export function readMap(input: Input): TrailMap {
  const grid = readGrid(input, TILES, Terrain.Forest);
  const start = onlyOpening(input, grid, 0, 'top');
  return { grid, start, goal: onlyOpening(input, grid, grid.height - 1, 'bottom') };
}

function onlyOpening(input: Input, grid: FlatGrid, y: number, row: string): number {
  const first = grid.index(0, y);
  let opening: number | undefined;
  for (let tile = first; tile < first + grid.width; tile++) {
    if (grid.cells[tile] === Terrain.Forest) continue;
    if (opening) throw input.expected(grid.offset(tile), `only one opening in the ${row} row`, 'a second');
    opening = tile;
  }
  if (!opening) throw input.expected(grid.offset(first), `an opening in the ${row} row`, 'none');
  return opening;
}

/** Whether a step from an open tile keeps to its slope, if it has one. */
export function mayLeave({ cells }: FlatGrid, tile: number, direction: number): boolean {
  return cells[tile] === Terrain.Path || cells[tile] === SLOPES.charCodeAt(direction);
}

/** The directions in which a tile has an open neighbour, one bit each: north is the lowest. */
export function openSides({ cells, stride }: FlatGrid, tile: number): number {
  return (
    (Number(cells[tile - stride] !== Terrain.Forest) << 0) |
    (Number(cells[tile + 1] !== Terrain.Forest) << 1) |
    (Number(cells[tile + stride] !== Terrain.Forest) << 2) |
    (Number(cells[tile - 1] !== Terrain.Forest) << 3)
  );
}

/** The open sides of a tile, but for the one by which a step in this direction entered it. */
export function waysOn(grid: FlatGrid, tile: number, direction: number): number {
  return openSides(grid, tile) & ~(1 << opposite(direction));
}

export const isOneSide = (sides: number): boolean => sides !== 0 && (sides & (sides - 1)) === 0;

export const directionOfSide = (side: number): number => 31 - Math.clz32(side);
