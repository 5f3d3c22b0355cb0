/** The longest walk, block by block: which method each block gets, and the walk itself. */
import { NoAnswer, Work, type Grid } from '@aoc/core';
import { splitIntoBlocks } from './blocks';
import { longestDownhill } from './downhill';
import { longestThroughKnots, smallKnots } from './knots';
import { GOAL, hasOneWayCorridors, START, usableWays, type Corridor, type Network } from './network';
import { PACKED_WIDTH, packedSweep } from './packed-sweep';
import { planSweep, type Plan } from './plan';
import { Sweep } from './sweep';
import { corridorTiles, JUNCTION_LIMIT, type TrailMap } from './trace';

export type Method =
  | { readonly name: 'downhill'; readonly taken: Corridor[] }
  | { readonly name: 'small knots'; readonly knots: number[][] }
  | { readonly name: 'packed sweep' | 'wide sweep' | 'one-way sweep'; readonly plan: Plan };

const TASK = 'searching for the longest walk';

/** The blocks that every walk crosses, in order. `slippery` is whether slopes count. */
export function blocksOnTheWay({ tiles, network }: TrailMap, slippery: boolean): Network[] {
  if (!network) {
    throw new NoAnswer('limit', `the memory limit was reached: the map has over ${JUNCTION_LIMIT} junctions`);
  }
  if (tiles.start === tiles.goal) return [];
  const usable = slippery ? usableWays(network) : network;
  const blocks = usable && splitIntoBlocks(usable, slippery);
  if (blocks) return blocks;
  const obstacle = slippery && splitIntoBlocks(network, false) ? 'slopes close' : 'forest closes';
  throw new NoAnswer('none', `the ${obstacle} every way from the top row's opening to the bottom row's`);
}

export function chooseMethod(block: Network, grid: Grid): Method {
  const taken = longestDownhill(block);
  if (taken) return { name: 'downhill', taken };
  if (hasOneWayCorridors(block)) {
    const knots = smallKnots(block);
    return knots ? { name: 'small knots', knots } : { name: 'one-way sweep', plan: planSweep(block, grid) };
  }
  const plan = planSweep(block, grid);
  return { name: plan.width <= PACKED_WIDTH ? 'packed sweep' : 'wide sweep', plan };
}

function lengthBy(method: Method, block: Network, work: Work): number {
  if (method.name === 'packed sweep') return packedSweep(method.plan, work);
  if ('plan' in method) return new Sweep(method.plan, method.name === 'one-way sweep', work).longestLength();
  return corridorsBy(method, block, work).reduce((sum, { length }) => sum + length, 0);
}

function corridorsBy(method: Method, block: Network, work: Work): Corridor[] {
  if (method.name === 'downhill') return method.taken;
  if (method.name === 'small knots') return longestThroughKnots(block, method.knots, work);
  return new Sweep(method.plan, method.name === 'one-way sweep', work).longestCorridors();
}

export function mostSteps(map: TrailMap, slippery: boolean, workLimit: bigint): number {
  const work = new Work(workLimit, TASK);
  let steps = 0;
  for (const block of blocksOnTheWay(map, slippery)) {
    steps += lengthBy(chooseMethod(block, map.tiles.grid), block, work);
  }
  return steps;
}

/** The part of a longest walk that lies in one block. */
export interface Crossing {
  readonly block: Network;
  readonly method: Method;
  /** The grid indexes of each corridor taken, in walking order, with the junctions at both ends. */
  readonly legs: readonly Int32Array[];
}

/** A longest walk, from start to goal. Takes more time and memory than `mostSteps`. */
export function longestWalk(map: TrailMap, slippery: boolean, workLimit: bigint): Crossing[] {
  const { grid } = map.tiles;
  const work = new Work(workLimit, TASK);
  return blocksOnTheWay(map, slippery).map((block) => {
    const method = chooseMethod(block, grid);
    const ahead = new Set(corridorsBy(method, block, work));
    const legs: Int32Array[] = [];
    for (let junction = START; junction !== GOAL;) {
      const [corridor] = block.around[junction].filter((candidate) => ahead.delete(candidate));
      const tiles = corridorTiles(grid, block, corridor);
      legs.push(corridor.from === junction ? tiles : tiles.reverse());
      junction = corridor.otherEnd(junction);
    }
    return { block, method, legs };
  });
}
