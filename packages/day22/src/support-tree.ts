import { GROUND, type Numbers } from './bricks';

/** The dominator tree: a brick's parent is the nearest brick whose removal drops it, or else the ground. */
export class SupportTree {
  readonly parents: Int32Array;
  /** The steps from each brick to the ground. */
  readonly depths: Int32Array;
  /** One far ancestor per brick, spaced like skew-binary numbers: any ancestor is O(log n) hops away. */
  private readonly jumps: Int32Array;

  constructor(count: number) {
    this.parents = new Int32Array(count + 1).fill(GROUND);
    this.depths = new Int32Array(count + 1);
    this.jumps = new Int32Array(count + 1);
  }

  attach(brick: number, parent: number): void {
    const { depths, jumps } = this;
    const far = jumps[parent];
    // Two equal jumps in a row, and the step to the parent, make one jump.
    const areEqual = depths[parent] - depths[far] === depths[far] - depths[jumps[far]];
    jumps[brick] = areEqual ? jumps[far] : parent;
    depths[brick] = depths[parent] + 1;
    this.parents[brick] = parent;
  }

  /** The lowest common ancestor: the nearest brick whose removal takes away both. */
  merge(a: number, b: number): number {
    const { parents, depths, jumps } = this;
    while (depths[a] > depths[b]) a = depths[jumps[a]] >= depths[b] ? jumps[a] : parents[a];
    while (depths[b] > depths[a]) b = depths[jumps[b]] >= depths[a] ? jumps[b] : parents[b];
    while (a !== b) {
      const hop = jumps[a] === jumps[b] ? parents : jumps;
      a = hop[a];
      b = hop[b];
    }
    return a;
  }
}

export interface Pile {
  readonly supports: SupportTree;
  /** Per brick, its highest z once at rest. That is no more than it began with, so it is a safe integer. */
  readonly tops: Numbers;
}
