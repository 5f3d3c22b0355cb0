import { FlatGrid } from '@aoc/core';
import { directionOfSide, isOneSide, openSides, Terrain, type TrailMap } from '../map';

/** A copy in which every dead end, however it branches, has become forest. */
export function withoutDeadEnds({ grid: original, start, goal }: TrailMap): TrailMap {
  const grid = new FlatGrid(original.width, original.height);
  grid.cells.set(original.cells);
  for (let first = start + 1; first < goal; first++) {
    for (let tile = first; grid.cells[tile] !== Terrain.Forest && tile !== start && tile !== goal;) {
      const sides = openSides(grid, tile);
      if (sides === 0 || isOneSide(sides)) grid.cells[tile] = Terrain.Forest;
      if (!isOneSide(sides)) break;
      tile += grid.steps[directionOfSide(sides)];
    }
  }
  return { grid, start, goal };
}
