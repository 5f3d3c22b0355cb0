import type { Work } from '@aoc/core';
import { GROUND } from './bricks';
import { Contact, ROOT, type FootprintTree } from './footprint-tree';
import type { Skyline } from './skyline';
import type { SupportTree } from './support-tree';

/** Checking a brick and putting it in the tree takes about as long as this many steps of a search. */
const SETUP_STEPS = 40;

/**
 * The skyline of any floor. Each node of the tree keeps the highest top among its bricks, and the bricks
 * at that height merged into one. Covered bricks need not be taken out: what covers them is higher.
 */
export class SparseSkyline implements Skyline {
  readonly tops: Float64Array;
  height = 0;
  private found = GROUND;
  private steps = 0;
  private readonly nodeTops: Float64Array;
  private readonly nodeBricks: Int32Array;

  constructor(
    private readonly tree: FootprintTree,
    private readonly supports: SupportTree,
    private readonly work: Work,
  ) {
    work.spend(SETUP_STEPS * tree.members.length);
    this.tops = new Float64Array(tree.leafOf.length);
    this.nodeTops = new Float64Array(2 * tree.firstLeaf);
    this.nodeBricks = new Int32Array(2 * tree.firstLeaf);
  }

  lay(brick: number): number {
    this.height = 0;
    this.found = GROUND;
    this.steps = 0;
    this.visit(ROOT, brick);
    this.work.spend(this.steps);
    return this.found;
  }

  setTop(brick: number, top: number): void {
    const { nodeTops, nodeBricks } = this;
    this.tops[brick] = top;
    for (let node = this.tree.leafOf[brick]; node >= ROOT && nodeTops[node] <= top; node >>= 1) {
      nodeBricks[node] = nodeTops[node] === top ? this.supports.merge(nodeBricks[node], brick) : brick;
      nodeTops[node] = top;
    }
  }

  private visit(node: number, brick: number): void {
    const { tree, nodeTops } = this;
    this.steps++;
    if (!this.matters(nodeTops[node])) return;
    const contact = tree.contact(node, brick);
    if (contact === Contact.None) return;
    if (contact === Contact.All) this.take(nodeTops[node], this.nodeBricks[node]);
    else if (node >= tree.firstLeaf) this.visitLeaf(node - tree.firstLeaf, brick);
    else {
      // The higher child first: what it finds may rule the other out.
      const higher = 2 * node + +(nodeTops[2 * node + 1] > nodeTops[2 * node]);
      this.visit(higher, brick);
      this.visit(higher ^ 1, brick);
    }
  }

  private visitLeaf(leaf: number, brick: number): void {
    const { tree, tops } = this;
    for (let index = tree.leafStarts[leaf]; index < tree.leafStarts[leaf + 1]; index++) {
      this.steps++;
      if (!tree.meetsMember(brick, index)) continue;
      const other = tree.members[index];
      if (this.matters(tops[other])) this.take(tops[other], other);
    }
  }

  private matters(top: number): boolean {
    return top > 0 && top >= this.height;
  }

  private take(top: number, brick: number): void {
    this.found = top === this.height ? this.supports.merge(this.found, brick) : brick;
    this.height = top;
  }
}
