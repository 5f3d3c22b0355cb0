/** From tiles to a network and back: a junction is a tile with three or four open neighbours. */
import type { Grid } from '@aoc/core';
import { BACKWARD, BOTH_WAYS, Corridor, FORWARD, GOAL, Network } from './network';
import { fillDeadEnds, FOREST, mayLeave, openSides, PATH, stepOffsets, type Tiles } from './tiles';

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
    const { cells } = this.grid;
    let ways = mayLeave(cells[tile], direction) ? BOTH_WAYS : BACKWARD;
    let length = 0;
    for (;;) {
      const step = offsets[direction];
      const toRight = offsets[(direction + 1) & 3];
      let ahead: number;
      let left: number;
      let right: number;
      // Most tiles are plain path that goes straight on.
      do {
        tile += step;
        length++;
        ahead = cells[tile + step];
        left = cells[tile - toRight];
        right = cells[tile + toRight];
      } while (left === FOREST && right === FOREST && ahead !== FOREST && cells[tile] === PATH);

      const isSlope = cells[tile] !== PATH;
      if (isSlope && !mayLeave(cells[tile], direction ^ 2)) ways &= ~BACKWARD;
      const exits = (ahead === FOREST ? 0 : 1) + (left === FOREST ? 0 : 1) + (right === FOREST ? 0 : 1);
      if (exits !== 1) {
        this.isCornered = exits === 0;
        break;
      }
      if (ahead === FOREST) direction = (direction + (left === FOREST ? 1 : 3)) & 3;
      if (isSlope && !mayLeave(cells[tile], direction)) ways &= ~FORWARD;
    }
    this.tile = tile;
    this.length = length;
    this.ways = ways;
    this.entrySide = 1 << (direction ^ 2);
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
