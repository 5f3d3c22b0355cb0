/**
 * A junction that cuts the network in two can be passed only once. So a walk crosses a fixed chain of
 * blocks (biconnected components), each a problem of its own, and never enters one that hangs off the side:
 *
 *     start ── [ block ] ── [ block ] ── goal
 *                  └── [ never entered ]
 */
import { BOTH_WAYS, Corridor, GOAL, Network, START } from './network';

interface SearchTree {
  /** The junctions in the order found. */
  readonly found: number[];
  /** Each junction's place in that order, from 1; 0 if it was not found. */
  readonly rank: Int32Array;
  readonly parent: Int32Array;
  /** The lowest rank that one corridor from the junction's subtree reaches. */
  readonly low: Int32Array;
}

/** The chain, in walking order, each block with its own start and goal. Undefined if there is no way through. */
export function splitIntoBlocks(network: Network, slippery: boolean): Network[] | undefined {
  const { found, rank, parent, low } = searchDepthFirst(network);
  if (rank[GOAL] === 0) return undefined;

  // A block's head is the first junction found after its entry. Its other junctions descend from that.
  const head = new Int32Array(rank.length);
  for (const junction of found) {
    head[junction] = low[junction] >= rank[parent[junction]] ? junction : head[parent[junction]];
  }

  const blocks = new Map<number, Network>();
  const renumbered = new Int32Array(rank.length);
  for (let exit = GOAL; exit !== START; exit = parent[head[exit]]) {
    const block = new Network();
    block.addJunction(network.tiles[parent[head[exit]]]);
    renumbered[exit] = block.addJunction(network.tiles[exit]);
    blocks.set(head[exit], block);
  }
  for (const junction of found) {
    const block = blocks.get(head[junction]);
    if (block && renumbered[junction] !== GOAL)
      renumbered[junction] = block.addJunction(network.tiles[junction]);
  }
  for (const { from, to, length, ways, direction } of network.corridors) {
    const owner = head[rank[from] > rank[to] ? from : to];
    const newFrom = head[from] === owner ? renumbered[from] : START;
    const newTo = head[to] === owner ? renumbered[to] : START;
    blocks
      .get(owner)
      ?.addCorridor(new Corridor(newFrom, newTo, length, slippery ? ways : BOTH_WAYS, direction));
  }
  return [...blocks.values()].reverse();
}

/** Hopcroft and Tarjan's search, which backs up along `parent` instead of recursing. */
function searchDepthFirst({ around }: Network): SearchTree {
  const rank = new Int32Array(around.length);
  const parent = new Int32Array(around.length);
  const low = new Int32Array(around.length);
  const tried = new Uint8Array(around.length);
  const found = [START];
  rank[START] = low[START] = 1;
  for (let junction = START; ;) {
    if (tried[junction] < around[junction].length) {
      const next = around[junction][tried[junction]++].otherEnd(junction);
      if (rank[next] === 0) {
        rank[next] = low[next] = found.push(next);
        parent[next] = junction;
        junction = next;
      } else {
        low[junction] = Math.min(low[junction], rank[next]);
      }
    } else if (junction === START) {
      return { found, rank, parent, low };
    } else {
      low[parent[junction]] = Math.min(low[parent[junction]], low[junction]);
      junction = parent[junction];
    }
  }
}
