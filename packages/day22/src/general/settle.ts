import { NoAnswer, Work } from '@aoc/core';
import { GROUND, type Bricks } from '../bricks';
import { Pile } from '../pile';
import { FootprintTree, ROOT } from './footprint-tree';

/** Checking and indexing more than this takes too long, and near 1 GiB. */
export const MOST_SPREAD_BRICKS = 2_500_000;
/** Putting a brick in the tree takes about as long as this many steps of a search. */
const SETUP_STEPS = 40;

/**
 * Settles bricks of any length, any distance apart. Each node of a tree of footprints keeps the highest top
 * among its bricks that have landed, and the common ancestor of those that reach it. Covered bricks need not
 * be taken out: what covers them is higher.
 */
export function settleSpreadBricks(bricks: Bricks, workLimit: bigint): Pile {
  const count = bricks.lowestFirst.length;
  if (count > MOST_SPREAD_BRICKS)
    throw new NoAnswer(
      'limit',
      `${count} bricks are long or far apart, and at most ${MOST_SPREAD_BRICKS} such can be settled`,
    );
  const work = new Work(workLimit, 'letting the bricks fall');
  work.spend(SETUP_STEPS * count);
  const pile = new Pile(bricks);
  const tree = new FootprintTree(bricks);
  const tops = new Float64Array(2 * tree.firstLeaf);
  const ancestors = new Int32Array(2 * tree.firstLeaf);
  // What the falling brick is so far known to land on.
  let height = 0;
  let parent = GROUND;

  function meet(top: number, below: number): void {
    if (top === 0 || top < height) return;
    parent = top > height ? below : pile.commonAncestor(parent, below);
    height = top;
  }

  function search(node: number, brick: number): void {
    work.spend(1);
    if (tops[node] === 0 || tops[node] < height || !tree.mayMeet(brick, node)) return;
    if (tree.meetsAll(brick, node)) {
      meet(tops[node], ancestors[node]);
    } else if (node >= tree.firstLeaf) {
      work.spend(tree.searchLeaf(brick, node, meetBrick));
    } else {
      // The higher child first: what it finds may rule the other out.
      const higher = tops[2 * node + 1] > tops[2 * node] ? 2 * node + 1 : 2 * node;
      search(higher, brick);
      search(higher ^ 1, brick);
    }
  }
  const meetBrick = (below: number): void => meet(pile.tops[below], below);

  for (const brick of bricks.lowestFirst) {
    height = 0;
    parent = GROUND;
    search(ROOT, brick);
    pile.land(brick, height, parent);
    const top = pile.tops[brick];
    for (let node = tree.leafOf[brick]; node >= ROOT && tops[node] <= top; node >>= 1) {
      ancestors[node] = top > tops[node] ? brick : pile.commonAncestor(ancestors[node], brick);
      tops[node] = top;
    }
  }
  return pile;
}
