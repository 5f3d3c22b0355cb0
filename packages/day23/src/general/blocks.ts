/**
 * A junction that cuts the network in two can be passed only once. So a walk crosses a fixed chain of
 * blocks (biconnected components), each a problem of its own, and never enters one that hangs off the side:
 *
 *     start ── [ block ] ── [ block ] ── goal
 *                  └── [ never entered ]
 */
import {
  GOAL,
  leadsFrom,
  leadsTo,
  networkOf,
  noWayThrough,
  otherEnd,
  START,
  type Corridor,
  type Network,
} from '../network';
import { searchDepthFirst } from './depth-first';

/** The chain, in walking order. Each block has its own start and goal. */
export function blocksOnTheWay(whole: Network): Network[] {
  const network = withUsableWays(whole);
  const { grid, tiles } = network;
  const { found, parent, rank, head } = blockHeads(network);
  const blocks = new Map<number, { tiles: number[]; corridors: Corridor[] }>();
  const renumbered = new Int32Array(tiles.length);
  for (let exit = GOAL; exit !== START; exit = parent[head[exit]]) {
    blocks.set(head[exit], { tiles: [tiles[parent[head[exit]]], tiles[exit]], corridors: [] });
    renumbered[exit] = GOAL;
  }
  for (const junction of found) {
    const block = blocks.get(head[junction]);
    if (block && renumbered[junction] !== GOAL) renumbered[junction] = block.tiles.push(tiles[junction]) - 1;
  }
  for (const corridor of network.corridors) {
    const owner = head[rank[corridor.from] > rank[corridor.to] ? corridor.from : corridor.to];
    const [from, to] = [corridor.from, corridor.to].map((end) =>
      head[end] === owner ? renumbered[end] : START,
    );
    blocks.get(owner)?.corridors.push({ ...corridor, from, to });
  }
  return Array.from(blocks.values(), (block) => networkOf(grid, block.tiles, block.corridors)).reverse();
}

/** Keeps only the ways on which the start reaches the goal. */
function withUsableWays(network: Network): Network {
  const afterStart = new Set(searchDepthFirst(network, START, leadsFrom).found);
  if (!afterStart.has(GOAL)) throw noWayThrough('the slopes close');
  const beforeGoal = new Set(searchDepthFirst(network, GOAL, leadsTo).found);
  const isUsable = (corridor: Corridor, from: number): boolean =>
    leadsFrom(corridor, from) && afterStart.has(from) && beforeGoal.has(otherEnd(corridor, from));
  const corridors = network.corridors
    .map((one) => ({ ...one, forward: isUsable(one, one.from), backward: isUsable(one, one.to) }))
    .filter(({ forward, backward }) => forward || backward);
  return networkOf(network.grid, network.tiles, corridors);
}

/** Hopcroft and Tarjan's method. A block's head is the first junction found after its entry. */
function blockHeads(network: Network): { found: number[] } & Record<'parent' | 'rank' | 'head', Int32Array> {
  const { found, finished, parent } = searchDepthFirst(network, START, () => true);
  const rank = new Int32Array(parent.length);
  found.forEach((junction, index) => (rank[junction] = index));
  // The lowest rank that one corridor from a junction's subtree reaches.
  const low = rank.slice();
  for (const junction of finished) {
    for (const corridor of network.around[junction]) {
      const next = otherEnd(corridor, junction);
      low[junction] = Math.min(low[junction], parent[next] === junction ? low[next] : rank[next]);
    }
  }
  const head = new Int32Array(parent.length);
  for (const junction of found.slice(1))
    head[junction] = low[junction] >= rank[parent[junction]] ? junction : head[parent[junction]];
  return { found, parent, rank, head };
}
