/** The longest walk through any network: each block gets the cheapest method that fits it. */
import { sortedBy, sum, type Work } from '@aoc/core';
import { longestDownhill } from '../downhill';
import { GOAL, isSloped, otherEnd, START, type Network } from '../network';
import { greedyOrder, planSweep, type Plan } from '../plan';
import { NARROW, narrowSweep } from '../sweep';
import { blocksOnTheWay } from './blocks';
import { longestThroughKnots } from './knots';
import { WideSweep } from './wide-sweep';

/** Roughly how each further slot multiplies the states. */
const STATES_PER_SLOT = 3;

export function longestByBlocks(network: Network, work: Work): number {
  return sum(blocksOnTheWay(network).map((block) => longestInBlock(block, work)));
}

function longestInBlock(block: Network, work: Work): number {
  const walk = longestDownhill(block) ?? longestThroughKnots(block, work);
  if (walk) return walk.length;
  const plan = cheapestPlan(block);
  const isDirected = block.corridors.some(isSloped);
  return isDirected || plan.width > NARROW
    ? new WideSweep(plan, isDirected, work).run().length
    : narrowSweep(plan, work);
}

/** If the first greedy order is not narrow, the best of it, a second, row by row and column by column. */
export function cheapestPlan(network: Network): Plan {
  const greedy = greedyOrder(network, 'newest');
  if (frontierWidths(network, greedy).every((width) => width <= NARROW)) return planSweep(network, greedy);
  const { grid, tiles } = network;
  const byRows = sortedBy([...tiles.keys()].slice(GOAL + 1), (junction) => tiles[junction]);
  const byColumns = sortedBy(byRows, (junction) => grid.x(tiles[junction]));
  const orders = [
    greedy,
    greedyOrder(network, 'oldest'),
    [START, ...byRows, GOAL],
    [START, ...byColumns, GOAL],
  ];
  const likelyStates = (order: readonly number[]): number =>
    frontierWidths(network, order).reduce((states, width) => states + STATES_PER_SLOT ** width, 0);
  return planSweep(network, sortedBy(orders, likelyStates)[0]);
}

/** The width of the frontier after each junction. */
function frontierWidths({ around }: Network, order: readonly number[]): number[] {
  const isSwept = new Uint8Array(around.length);
  let width = 0;
  return order.map((junction) => {
    isSwept[junction] = 1;
    for (const corridor of around[junction]) width += isSwept[otherEnd(corridor, junction)] === 1 ? -1 : 1;
    return width;
  });
}
