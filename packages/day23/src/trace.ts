/** From tiles to a network and back: a junction is a tile with three or four open neighbours. */
import type { Grid } from '@aoc/core';
import { BACKWARD, Corridor, FORWARD, GOAL, Network } from './network';
import { fillDeadEnds, openSides, stepOffsets, type Tiles } from './tiles';

/** More would take the network and its copies past 1 GiB. */
export const JUNCTION_LIMIT = 250_000;

export interface TrailMap {
  /** The tiles that were traced: without blind alleys, if the walk could stray into any. */
  readonly tiles: Tiles;
  /** Undefined if there are too many junctions. */
  readonly network: Network | undefined;
}

export function traceMap(tiles: Tiles, junctionLimit: number = JUNCTION_LIMIT): TrailMap {
  const network = traceNetwork(tiles, junctionLimit);
  if (network) return { tiles, network };
  const filled = fillDeadEnds(tiles);
  return { tiles: filled, network: traceNetwork(filled, junctionLimit) };
}

/** Walks each corridor that the start leads to, once. Gives up at a dead end, or at too many junctions. */
function traceNetwork({ grid, start, goal }: Tiles, junctionLimit: number): Network | undefined {
  const network = new Network();
  const junctionAt = new Map<number, number>();
  const untracedSides: number[] = [];
  const addJunction = (tile: number): number => {
    junctionAt.set(tile, network.tiles.length);
    untracedSides.push(openSides(grid.cells, grid.stride, tile));
    return network.addJunction(tile);
  };
  addJunction(start);
  addJunction(goal);

  const walker = new Walker(grid);
  for (let from = 0; from < network.tiles.length; from++) {
    if (from === GOAL) continue;
    for (let direction = 0; direction < 4; direction++) {
      if ((untracedSides[from] & (1 << direction)) === 0) continue;
      walker.follow(network.tiles[from], direction);
      if (walker.isCornered && walker.tile !== goal) return undefined;
      const to = junctionAt.get(walker.tile) ?? addJunction(walker.tile);
      untracedSides[to] &= ~walker.entrySide;
      if (to !== from) network.addCorridor(new Corridor(from, to, walker.length, walker.ways, direction));
    }
    if (network.tiles.length > junctionLimit) return undefined;
  }
  return network;
}

/** Follows one corridor at a time, and holds what it found at the end of the last. */
class Walker {
  tile = 0;
  length = 0;
  ways = 0;
  /** The side by which it came to `tile`, as a bit. */
  entrySide = 0;
  isCornered = false;
  private readonly offsets: Int32Array;

  constructor(private readonly grid: Grid) {
    this.offsets = stepOffsets(grid);
  }

  follow(tile: number, direction: number): void {
    const { offsets } = this;
    const { cells, stride } = this.grid;
    // Bit 0 of each stays set while every slope so far allows that way.
    let forward = 1;
    let backward = 1;
    let length = 0;
    let back: number;
    let onward: number;
    do {
      forward &= cells[tile] >> direction;
      tile += offsets[direction];
      back = direction ^ 2;
      backward &= cells[tile] >> back;
      length++;
      onward = openSides(cells, stride, tile) ^ (1 << back);
      direction = 31 - Math.clz32(onward);
    } while (onward === 1 << direction);
    this.tile = tile;
    this.length = length;
    this.ways = forward * FORWARD + backward * BACKWARD;
    this.entrySide = 1 << back;
    this.isCornered = onward === 0;
  }
}

/** The tiles of a corridor, from `from` to `to`, both included. */
export function corridorTiles(grid: Grid, network: Network, corridor: Corridor): Int32Array {
  const offsets = stepOffsets(grid);
  const tiles = new Int32Array(corridor.length + 1);
  tiles[0] = network.tiles[corridor.from];
  for (let step = 1, direction = corridor.direction; step <= corridor.length; step++) {
    tiles[step] = tiles[step - 1] + offsets[direction];
    direction = 31 - Math.clz32(openSides(grid.cells, grid.stride, tiles[step]) ^ (1 << (direction ^ 2)));
  }
  return tiles;
}
