/** From the map to its network. A junction is an opening, or a tile with three or four open neighbours. */
import { DIRECTIONS, NoAnswer, opposite, type FlatGrid } from '@aoc/core';
import { withoutDeadEnds } from './general/dead-ends';
import { directionOfSide, isOneSide, mayLeave, openSides, waysOn, type TrailMap } from './map';
import { GOAL, networkOf, type Corridor, type Network } from './network';

/** More would take the network and its copies past 1 GiB. */
const MOST_JUNCTIONS = 250_000;

/** Follows each corridor that is joined to the start, once. At a dead end, it fills in all of them and starts again. */
export function traceNetwork({ grid, start, goal }: TrailMap): Network {
  const tiles = [start, goal];
  const junctionAt = new Map([[goal, GOAL]]);
  const untracedSides = [openSides(grid, start), 0];
  const corridors: Corridor[] = [];
  for (let from = 0; from < tiles.length; from++) {
    if (tiles.length > MOST_JUNCTIONS)
      throw new NoAnswer('limit', `the map has over ${MOST_JUNCTIONS} junctions`);
    for (const direction of DIRECTIONS) {
      if ((untracedSides[from] & (1 << direction)) === 0) continue;
      const { end, sides, length, forward, backward } = follow(grid, tiles[from], direction);
      if (sides === 0 && end !== goal) return traceNetwork({ grid: withoutDeadEnds(grid), start, goal });
      const to = junctionAt.get(end) ?? tiles.push(end) - 1;
      junctionAt.set(end, to);
      // The side by which this corridor arrives is not among `sides`, so it will not be traced back.
      untracedSides[to] = sides & (untracedSides[to] ?? sides);
      if (to !== from) corridors.push({ from, to, direction, length, forward, backward });
    }
  }
  return networkOf(grid, tiles, corridors);
}

interface Followed extends Pick<Corridor, 'length' | 'forward' | 'backward'> {
  /** The first tile with no way on, or with several; and those ways. */
  readonly end: number;
  readonly sides: number;
}

function follow(grid: FlatGrid, tile: number, direction: number): Followed {
  let forward = true;
  let backward = true;
  for (let length = 1; ; length++) {
    forward &&= mayLeave(grid, tile, direction);
    tile += grid.steps[direction];
    backward &&= mayLeave(grid, tile, opposite(direction));
    const sides = waysOn(grid, tile, direction);
    if (!isOneSide(sides)) return { end: tile, sides, length, forward, backward };
    direction = directionOfSide(sides);
  }
}
