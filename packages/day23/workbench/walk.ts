/** A longest walk itself, tile by tile. The solver finds only its length, which takes less time and memory. */
import type { Work } from '@aoc/core';
import { blocksOnTheWay } from '../src/general/blocks';
import { longestThroughKnots, type Walk } from '../src/general/knots';
import { cheapestPlan } from '../src/general/longest';
import { OPENING_BITS, WideSweep } from '../src/general/wide-sweep';
import { directionOfSide, waysOn } from '../src/map';
import { GOAL, isSloped, otherEnd, START, type Corridor, type Network } from '../src/network';

/** The tiles of a corridor, with the junctions at both ends. */
export type Leg = Int32Array;

/** From `from` to `to`. */
export function corridorTiles({ grid, tiles }: Network, { from, length, direction }: Corridor): Leg {
  const leg = new Int32Array(length + 1);
  leg[0] = tiles[from];
  for (let step = 1; step <= length; step++) {
    leg[step] = leg[step - 1] + grid.steps[direction];
    direction = directionOfSide(waysOn(grid, leg[step], direction));
  }
  return leg;
}

/** In walking order. There must be a way through. */
export function longestWalk(network: Network, work: Work): Leg[] {
  if (network.corridors.length === 0) return [];
  return blocksOnTheWay(network).flatMap((block) => {
    const walk = longestThroughKnots(block, work);
    return inOrder(block, walk ? corridorsOf(walk) : sweptCorridors(block, work));
  });
}

function corridorsOf(walk: Walk): Set<Corridor> {
  const taken = new Set<Corridor>();
  for (let rest: Walk | undefined = walk; rest?.last; rest = rest.before) taken.add(rest.last);
  return taken;
}

/** Keeps the origins of every layer's states, and reads them back from the goal. */
function sweptCorridors(block: Network, work: Work): Set<Corridor> {
  const plan = cheapestPlan(block);
  const history: Int32Array[] = [];
  const sweep = new WideSweep(plan, block.corridors.some(isSloped), work);
  let { index } = sweep.run(({ origins, count }) => history.push(origins.slice(0, count)));
  const taken = new Set<Corridor>();
  for (let stop = history.length - 1; stop >= 0; stop--) {
    const origin = history[stop][index];
    for (const [bit, { corridor }] of plan.stops[stop].opening.entries())
      if ((origin >> bit) & 1) taken.add(corridor);
    index = origin >> OPENING_BITS;
  }
  return taken;
}

function inOrder(block: Network, ahead: Set<Corridor>): Leg[] {
  const legs: Leg[] = [];
  for (let junction = START; junction !== GOAL;) {
    const [corridor] = block.around[junction].filter((one) => ahead.has(one));
    ahead.delete(corridor);
    const leg = corridorTiles(block, corridor);
    legs.push(corridor.from === junction ? leg : leg.reverse());
    junction = otherEnd(corridor, junction);
  }
  return legs;
}
