/** Junctions joined by corridors: the graph on which every method works. */

/** In every network, walks lead from junction 0 to junction 1. */
export const START = 0;
export const GOAL = 1;

/** The bits of a corridor's `ways`. Forward is from `from` to `to`. */
export const FORWARD = 1;
export const BACKWARD = 2;
export const BOTH_WAYS = FORWARD | BACKWARD;

/** It joins two different junctions, which other corridors may join as well. */
export class Corridor {
  constructor(
    readonly from: number,
    readonly to: number,
    readonly length: number,
    readonly ways: number,
    /** The direction in which it leaves `from`. */
    readonly direction: number,
  ) {}

  otherEnd(junction: number): number {
    return junction === this.from ? this.to : this.from;
  }

  /** Whether a walk may take it from this end. No walk returns to the start, or goes on from the goal. */
  leadsFrom(junction: number): boolean {
    const way = junction === this.from ? FORWARD : BACKWARD;
    return (this.ways & way) !== 0 && junction !== GOAL && this.otherEnd(junction) !== START;
  }

  leadsTo(junction: number): boolean {
    return this.leadsFrom(this.otherEnd(junction));
  }
}

export class Network {
  /** Each junction's index in the grid. */
  readonly tiles: number[] = [];
  readonly corridors: Corridor[] = [];
  /** The corridors that meet at each junction: four at most. */
  readonly around: Corridor[][] = [];

  addJunction(tile: number): number {
    this.around.push([]);
    return this.tiles.push(tile) - 1;
  }

  addCorridor(corridor: Corridor): void {
    this.corridors.push(corridor);
    this.around[corridor.from].push(corridor);
    this.around[corridor.to].push(corridor);
  }
}

/** Keeps only the ways on which the start reaches the goal. Undefined if it never does. */
export function usableWays(network: Network): Network | undefined {
  const afterStart = flood(network, START);
  if (afterStart[GOAL] === 0) return undefined;
  const beforeGoal = flood(network, GOAL);
  const usable = new Network();
  for (const tile of network.tiles) usable.addJunction(tile);
  for (const corridor of network.corridors) {
    const { from, to, length, direction } = corridor;
    const forward = corridor.leadsFrom(from) && afterStart[from] === 1 && beforeGoal[to] === 1;
    const backward = corridor.leadsFrom(to) && afterStart[to] === 1 && beforeGoal[from] === 1;
    const ways = (forward ? FORWARD : 0) | (backward ? BACKWARD : 0);
    if (ways !== 0) usable.addCorridor(new Corridor(from, to, length, ways, direction));
  }
  return usable;
}

/** Marks the junctions that the start leads to, or those that lead to the goal. */
function flood({ around }: Network, source: typeof START | typeof GOAL): Uint8Array {
  const reached = new Uint8Array(around.length);
  const queue: number[] = [source];
  reached[source] = 1;
  for (const junction of queue) {
    for (const corridor of around[junction]) {
      const next = corridor.otherEnd(junction);
      if (reached[next] === 1 || !corridor.leadsFrom(source === START ? junction : next)) continue;
      reached[next] = 1;
      queue.push(next);
    }
  }
  return reached;
}

/** Whether a slope closes some way that a walk could otherwise take. */
export function hasOneWayCorridors({ corridors }: Network): boolean {
  return corridors.some((corridor) => {
    const { from, to, ways } = corridor;
    if (from > GOAL && to > GOAL) return ways !== BOTH_WAYS;
    return !corridor.leadsFrom(from) && !corridor.leadsFrom(to);
  });
}
