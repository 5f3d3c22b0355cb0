import type { Bricks } from './bricks';

/** The bricks that have landed, as a tree whose root is the ground. */
export class Pile {
  /** Per brick, its highest z. That is no more than it began with, so it is a safe integer. */
  readonly tops: Float64Array;
  /** Per brick, the nearest one whose removal drops it, or else the ground. */
  readonly parents: Int32Array;
  /** Per brick, the steps from parent to parent that lead to the ground. */
  readonly depths: Int32Array;
  /** Per brick, one far ancestor, spaced like skew-binary numbers: any ancestor is O(log n) hops away. */
  private readonly jumps: Int32Array;

  constructor(private readonly bricks: Bricks) {
    const size = bricks.lowestFirst.length + 1;
    this.tops = new Float64Array(size);
    this.parents = new Int32Array(size);
    this.depths = new Int32Array(size);
    this.jumps = new Int32Array(size);
  }

  /** `height` is the top of the bricks that it rests on, and `parent` is their common ancestor. */
  land(brick: number, height: number, parent: number): void {
    const { bricks, tops, parents, depths, jumps } = this;
    tops[brick] = height + (bricks.high.z[brick] - bricks.low.z[brick] + 1);
    parents[brick] = parent;
    depths[brick] = depths[parent] + 1;
    // Two equal jumps in a row, and the step to the parent, make one jump.
    const far = jumps[parent];
    jumps[brick] = depths[parent] - depths[far] === depths[far] - depths[jumps[far]] ? jumps[far] : parent;
  }

  /** The nearest brick whose removal takes away both, or else the ground. */
  commonAncestor(a: number, b: number): number {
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
