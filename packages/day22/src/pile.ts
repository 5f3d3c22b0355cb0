/** The bricks that have landed, as a tree whose root is the ground. */
import type { Brick } from './bricks';

/** A brick that has landed, or the ground. */
export class Support {
  /** The nearest brick whose removal drops it, or else the ground. */
  readonly parent: Support;
  /** The steps from parent to parent that lead to the ground. */
  readonly depth: number;
  /** One far ancestor, spaced like skew-binary numbers: any ancestor is O(log n) hops away. */
  readonly jump: Support;

  /** `top` is its highest z. The ground is its own parent. */
  constructor(
    readonly top: number,
    parent?: Support,
  ) {
    this.parent = parent ?? this;
    this.depth = parent ? parent.depth + 1 : 0;
    this.jump = parent ? jumpFrom(parent) : this;
  }
}

const GROUND = new Support(0);

/** Two equal jumps in a row, and the step to the parent, make one jump. */
function jumpFrom(parent: Support): Support {
  const far = parent.jump;
  return parent.depth - far.depth === far.depth - far.jump.depth ? far.jump : parent;
}

/** Drops a brick onto the highest of those under it, which are given as indexes into the pile. */
export function land({ low, high }: Brick, under: readonly number[], pile: readonly Support[]): Support {
  let height = 0;
  let parent = GROUND;
  for (const index of under) {
    const support = pile[index];
    if (support.top < height) continue;
    parent = support.top > height ? support : commonAncestor(parent, support);
    height = support.top;
  }
  return new Support(height + (high.z - low.z + 1), parent);
}

/** The nearest brick whose removal takes away both, or else the ground. */
function commonAncestor(a: Support, b: Support): Support {
  while (a.depth > b.depth) a = a.jump.depth >= b.depth ? a.jump : a.parent;
  while (b.depth > a.depth) b = b.jump.depth >= a.depth ? b.jump : b.parent;
  while (a !== b) [a, b] = a.jump === b.jump ? [a.parent, b.parent] : [a.jump, b.jump];
  return a;
}
