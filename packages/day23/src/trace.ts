/** From the map to its network. A junction is an opening, or a tile with three or four open neighbours. */
import { DIRECTIONS, NoAnswer, opposite, type FlatGrid } from '@aoc/core';
import { withoutDeadEnds } from './general/dead-ends';
import { directionOfSide, isOneSide, mayLeave, openSides, waysOn, type TrailMap } from './map';
import { GOAL, networkOf, type Corridor, type Network } from './network';

/** More would take the network and its copies past 1 GiB. */
const MOST_JUNCTIONS = 250_000;

/** Slopes count only while they are slippery, which is in part 1. */
export type Slopes = 'slippery' | 'dry';

export function traceNetwork(map: TrailMap, slopes: Slopes): Network {
  const network = traceCorridors(map, slopes) ?? traceCorridors(withoutDeadEnds(map), slopes);
  if (network) return network;
  throw new NoAnswer('limit', `the memory limit was reached: the map has over ${MOST_JUNCTIONS} junctions`);
}

/** Follows each corridor that is joined to the start, once. Gives up at a dead end, or at too many junctions. */
function traceCorridors({ grid, start, goal }: TrailMap, slopes: Slopes): Network | undefined {
  const tiles = [start, goal];
  const junctionAt = new Map([[goal, GOAL]]);
  const untracedSides = [openSides(grid, start), 0];
  const corridors: Corridor[] = [];
  const isDry = slopes === 'dry';

  function addJunction(tile: number): number {
    junctionAt.set(tile, tiles.length);
    untracedSides.push(openSides(grid, tile));
    return tiles.push(tile) - 1;
  }

  for (let from = 0; from < tiles.length; from++) {
    for (const direction of DIRECTIONS) {
      if ((untracedSides[from] & (1 << direction)) === 0) continue;
      const { end, sides, length, forward, backward } = follow(grid, tiles[from], direction);
      if (sides === 0 && end !== goal) return undefined;
      const to = junctionAt.get(end) ?? addJunction(end);
      untracedSides[to] &= sides;
      if (to !== from)
        corridors.push({
          from,
          to,
          direction,
          length,
          forward: forward || isDry,
          backward: backward || isDry,
        });
    }
    if (tiles.length > MOST_JUNCTIONS) return undefined;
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
