/** The longest walk through any network: each block gets the cheapest method that fits it. */
import { minBy, sortedBy, sum, type Work } from '@aoc/core';
import { longestDownhill } from '../downhill';
import { GOAL, isSloped, START, type Network } from '../network';
import { greedyOrder, planSweep, type Plan } from '../plan';
import { longestByNarrowSweep } from '../sweep';
import { blocksOnTheWay } from './blocks';
import { longestThroughKnots } from './knots';
import { WideSweep } from './wide-sweep';

/** Roughly how each further slot multiplies the states. */
const STATES_PER_SLOT = 3;

export function longestByBlocks(network: Network, work: Work): number {
  return sum(blocksOnTheWay(network).map((block) => longestInBlock(block, work)));
}

function longestInBlock(block: Network, work: Work): number {
  return (
    longestDownhill(block) ??
    longestByNarrowSweep(block, work) ??
    longestThroughKnots(block, work)?.length ??
    new WideSweep(cheapestPlan(block), block.corridors.some(isSloped), work).run().length
  );
}

/** The best of the two greedy orders, row by row and column by column. */
export function cheapestPlan(network: Network): Plan {
  const { grid, tiles } = network;
  const byRows = sortedBy([...tiles.keys()].slice(GOAL + 1), (junction) => tiles[junction]);
  const byColumns = sortedBy(byRows, (junction) => grid.x(tiles[junction]));
  const greedy = [greedyOrder(network, 'newest'), greedyOrder(network, 'oldest')];
  const orders = [...greedy, [START, ...byRows, GOAL], [START, ...byColumns, GOAL]];
  const plans = orders.map((order) => planSweep(network, order));
  return minBy(plans, likelyStates);
}

function likelyStates({ stops }: Plan): number {
  let [width, states] = [0, 0];
  for (const { opening, closing } of stops) {
    width += opening.length - closing.length;
    states += STATES_PER_SLOT ** width;
  }
  return states;
}
