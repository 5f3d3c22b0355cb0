/**
 * The order in which a sweep takes the junctions. Any order from start to goal gives the same answer, but
 * the cost is exponential in the width of the frontier: the corridors between swept and unswept junctions.
 */
import type { Grid } from '@aoc/core';
import { GOAL, START, type Corridor, type Network } from './network';

/** A corridor that joins the frontier, where it keeps one slot until its other end is swept. */
export interface Opening {
  readonly slot: number;
  readonly corridor: Corridor;
}

/** What sweeping one junction does to the frontier. A slot that it closes may open again at once. */
export interface Stop {
  readonly junction: number;
  readonly closing: readonly number[];
  readonly opening: readonly Opening[];
}

export interface Plan {
  readonly stops: readonly Stop[];
  /** The most slots in use at once. */
  readonly width: number;
}

/** Up to this width, a sweep takes less time than looking for a better order. */
const NARROW_ENOUGH = 8;
/** Roughly how each further slot multiplies the states. */
const STATES_PER_SLOT = 3;

export function planSweep(network: Network, grid: Grid): Plan {
  const greedy = greedyOrder(network, 'newest');
  if (frontierWidths(network, greedy).every((width) => width <= NARROW_ENOUGH))
    return planInOrder(network, greedy);
  const orders = [
    greedy,
    greedyOrder(network, 'oldest'),
    orderBy(network, (tile) => tile),
    orderBy(network, (tile) => grid.x(tile) * grid.height + grid.y(tile)),
  ];
  const costs = orders.map((order) =>
    frontierWidths(network, order).reduce((states, width) => states + STATES_PER_SLOT ** width, 0),
  );
  return planInOrder(network, orders[costs.indexOf(Math.min(...costs))]);
}

/** The width of the frontier after each junction. */
function frontierWidths({ around }: Network, order: readonly number[]): number[] {
  const isSwept = new Uint8Array(around.length);
  let width = 0;
  return order.map((junction) => {
    isSwept[junction] = 1;
    for (const corridor of around[junction]) width += isSwept[corridor.otherEnd(junction)] === 1 ? -1 : 1;
    return width;
  });
}

/** Always takes, of the junctions on the frontier, one that widens it least. */
function greedyOrder({ around }: Network, ties: 'newest' | 'oldest'): number[] {
  // A junction widens the frontier by -4 to 4. It waits in that queue, and again in a lower one as that falls.
  const queues: number[][] = [[], [], [], [], [START], [], [], [], []];
  const taken = new Int32Array(queues.length);
  const sweptNeighbours = new Uint8Array(around.length);
  const isSwept = new Uint8Array(around.length);
  const order: number[] = [];
  for (let level = 0; level < queues.length;) {
    const queue = queues[level];
    if (taken[level] === queue.length) {
      level++;
      continue;
    }
    const junction = ties === 'newest' ? (queue.pop() as number) : queue[taken[level]++];
    if (isSwept[junction] === 1 || junction === GOAL) continue;
    isSwept[junction] = 1;
    order.push(junction);
    for (const corridor of around[junction]) {
      const next = corridor.otherEnd(junction);
      if (isSwept[next] === 0) queues[4 + around[next].length - 2 * ++sweptNeighbours[next]].push(next);
    }
    level = 0;
  }
  order.push(GOAL);
  return order;
}

function orderBy({ tiles }: Network, position: (tile: number) => number): number[] {
  const positions = tiles.map(position);
  const between = [...tiles.keys()].slice(GOAL + 1).sort((a, b) => positions[a] - positions[b]);
  return [START].concat(between, GOAL);
}

function planInOrder({ around }: Network, order: readonly number[]): Plan {
  const slotOf = new Map<Corridor, number>();
  const freeSlots: number[] = [];
  const stops: Stop[] = [];
  let width = 0;
  for (const junction of order) {
    const closing: number[] = [];
    const opening: Opening[] = [];
    for (const corridor of around[junction]) {
      const slot = slotOf.get(corridor);
      if (slot === undefined) continue;
      closing.push(slot);
      freeSlots.push(slot);
    }
    for (const corridor of around[junction]) {
      if (slotOf.delete(corridor)) continue;
      const slot = freeSlots.pop() ?? width++;
      slotOf.set(corridor, slot);
      opening.push({ slot, corridor });
    }
    stops.push({ junction, closing, opening });
  }
  return { stops, width };
}
