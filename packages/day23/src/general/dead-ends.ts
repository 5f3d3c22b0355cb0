import { FlatGrid } from '@aoc/core';
import { directionOfSide, isOneSide, openSides, Terrain } from '../map';

export function copyOf(grid: FlatGrid): FlatGrid {
  const copy = new FlatGrid(grid.width, grid.height);
  copy.cells.set(grid.cells);
  return copy;
}

/** A copy in which every dead end, however it branches, has become forest. The top and bottom rows stay. */
export function withoutDeadEnds(original: FlatGrid): FlatGrid {
  const grid = copyOf(original);
  const [first, end] = [grid.index(0, 1), grid.index(0, grid.height - 1)];
  for (let tip = first; tip < end; tip++) {
    for (let tile = tip; grid.cells[tile] !== Terrain.Forest && tile >= first && tile < end;) {
      const sides = openSides(grid, tile);
      if (sides === 0 || isOneSide(sides)) grid.cells[tile] = Terrain.Forest;
      if (!isOneSide(sides)) break;
      tile += grid.steps[directionOfSide(sides)];
    }
  }
  return grid;
}
