import { Side, SIDES, type Bricks } from './bricks';

const FOOTPRINT = [Side.MinX, Side.MinY, Side.MaxX, Side.MaxY];
const LEAF_BRICKS = 8;

export const ROOT = 1;

export enum Contact {
  None,
  Unsure,
  All,
}

/**
 * A k-d tree of the bricks' footprints, each taken as a point (min x, min y, max x, max y). It only ever
 * compares coordinates, so their size costs nothing. Node n has the children 2n and 2n + 1.
 */
export class FootprintTree {
  /** The leaves are the nodes from this one up to twice it. */
  readonly firstLeaf: number;
  /** The bricks, leaf by leaf. Those of leaf number i begin at `leafStarts[i]`. */
  readonly members: Int32Array;
  readonly leafStarts: Int32Array;
  /** Per brick, the node of its leaf. */
  readonly leafOf: Int32Array;
  private readonly sides: Float64Array;
  /** Per node and side, the range of that side over the node's bricks. */
  private readonly least: Float64Array;
  private readonly most: Float64Array;

  constructor({ count, sides }: Bricks) {
    let leaves = 1;
    while (leaves * LEAF_BRICKS < count) leaves *= 2;
    this.firstLeaf = leaves;
    this.members = new Int32Array(count).map((_, index) => index + 1);
    this.leafStarts = new Int32Array(leaves + 1).fill(count);
    this.leafOf = new Int32Array(count + 1);
    this.sides = sides;
    this.least = new Float64Array(2 * leaves * SIDES);
    this.most = new Float64Array(2 * leaves * SIDES);
    this.build(ROOT, 0, count, 0);
  }

  /** Which of a node's bricks have a footprint that meets this brick's. */
  contact(node: number, brick: number): Contact {
    const at = node * SIDES;
    if (!this.meets(brick, this.least, this.most, at)) return Contact.None;
    return this.meets(brick, this.most, this.least, at) ? Contact.All : Contact.Unsure;
  }

  footprintsMeet(brick: number, other: number): boolean {
    return this.meets(brick, this.sides, this.sides, other * SIDES);
  }

  private meets(brick: number, mins: Float64Array, maxes: Float64Array, at: number): boolean {
    const { sides } = this;
    const own = brick * SIDES;
    return (
      mins[at + Side.MinX] <= sides[own + Side.MaxX] &&
      mins[at + Side.MinY] <= sides[own + Side.MaxY] &&
      maxes[at + Side.MaxX] >= sides[own + Side.MinX] &&
      maxes[at + Side.MaxY] >= sides[own + Side.MinY]
    );
  }

  /** Halves the members from `start` to `end` by each side in turn, so it recurses only log n deep. */
  private build(node: number, start: number, end: number, turn: number): void {
    const at = node * SIDES;
    for (const side of FOOTPRINT) this.measure(at + side, side, start, end);
    if (node >= this.firstLeaf) {
      this.leafStarts[node - this.firstLeaf] = start;
      for (let index = start; index < end; index++) this.leafOf[this.members[index]] = node;
      return;
    }
    // A side on which all agree would separate nothing.
    let side = FOOTPRINT[turn++ % FOOTPRINT.length];
    for (let tries = 1; tries < FOOTPRINT.length && this.least[at + side] === this.most[at + side]; tries++) {
      side = FOOTPRINT[turn++ % FOOTPRINT.length];
    }
    const middle = (start + end) >> 1;
    this.select(side, start, end - 1, middle);
    this.build(2 * node, start, middle, turn);
    this.build(2 * node + 1, middle, end, turn);
  }

  private measure(slot: number, side: Side, start: number, end: number): void {
    let least = this.key(start, side);
    let most = least;
    for (let index = start + 1; index < end; index++) {
      const key = this.key(index, side);
      if (key < least) least = key;
      if (key > most) most = key;
    }
    this.least[slot] = least;
    this.most[slot] = most;
  }

  /** Quickselect: leaves no larger key before `middle`, and no smaller one after it. */
  private select(side: Side, first: number, last: number, middle: number): void {
    const { members } = this;
    for (let dice = first ^ last; first < last;) {
      // Scattered pivots keep patterned inputs from taking quadratic time.
      dice = (Math.imul(dice, 1664525) + 1013904223) | 0;
      const pivot = this.key(first + ((dice >>> 4) % (last - first + 1)), side);
      let left = first;
      let right = last;
      while (left <= right) {
        while (this.key(left, side) < pivot) left++;
        while (this.key(right, side) > pivot) right--;
        if (left > right) break;
        const moved = members[left];
        members[left++] = members[right];
        members[right--] = moved;
      }
      if (right < middle) first = left;
      if (left > middle) last = right;
    }
  }

  private key(index: number, side: Side): number {
    return this.sides[this.members[index] * SIDES + side];
  }
}
