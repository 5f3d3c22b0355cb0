import { numbered, type Bricks } from '../bricks';

/** A footprint's numbers, by their place in it. */
const [LEFT, FRONT, RIGHT, BACK, FIELDS] = [0, 1, 2, 3, 4];
const LEAF_BRICKS = 8;

export const ROOT = 1;

/**
 * A k-d tree of the bricks' footprints, each taken as a point (min x, min y, max x, max y). It only ever
 * compares coordinates, so their size costs nothing. Node n has the children 2n and 2n + 1.
 */
export class FootprintTree {
  /** The leaves are the nodes from this one up to twice it. */
  readonly firstLeaf: number;
  /** Per brick, the node of its leaf. */
  readonly leafOf: Int32Array;
  /** The bricks, leaf by leaf. Those of leaf number i begin at `leafStarts[i]`. */
  private readonly members: Int32Array;
  private readonly leafStarts: Int32Array;
  /** The members' footprints, in the same order, so that a leaf's lie together in memory. */
  private readonly footprints: Float64Array;
  /** Two footprints per node: the least of each field over its bricks, and then the most. */
  private readonly ranges: Float64Array;

  constructor(private readonly bricks: Bricks) {
    const { low, high, lowestFirst } = bricks;
    const count = lowestFirst.length;
    let leaves = 1;
    while (leaves * LEAF_BRICKS < count) leaves *= 2;
    this.firstLeaf = leaves;
    this.members = Int32Array.from(numbered(count));
    this.leafStarts = new Int32Array(leaves + 1).fill(count);
    this.leafOf = new Int32Array(count + 1);
    this.footprints = new Float64Array(count * FIELDS);
    for (const brick of this.members)
      this.footprints.set([low.x[brick], low.y[brick], high.x[brick], high.y[brick]], (brick - 1) * FIELDS);
    this.ranges = new Float64Array(2 * leaves * 2 * FIELDS);
    this.build(ROOT, 0, count, 0);
  }

  /** Whether a brick's footprint meets the box round all of a node's. */
  mayMeet(brick: number, node: number): boolean {
    return this.meets(brick, this.ranges, 2 * node, 2 * node + 1);
  }

  meetsAll(brick: number, node: number): boolean {
    return this.meets(brick, this.ranges, 2 * node + 1, 2 * node);
  }

  /** Visits the bricks of a leaf whose footprints meet this one's, and tells how many it looked at. */
  searchLeaf(brick: number, node: number, visit: (other: number) => void): number {
    const start = this.leafStarts[node - this.firstLeaf];
    const end = this.leafStarts[node - this.firstLeaf + 1];
    for (let index = start; index < end; index++)
      if (this.meets(brick, this.footprints, index, index)) visit(this.members[index]);
    return end - start;
  }

  /** Tests against the left and front of one footprint, and the right and back of another. */
  private meets(brick: number, footprints: Float64Array, near: number, far: number): boolean {
    const { low, high } = this.bricks;
    return (
      footprints[near * FIELDS + LEFT] <= high.x[brick] &&
      footprints[near * FIELDS + FRONT] <= high.y[brick] &&
      footprints[far * FIELDS + RIGHT] >= low.x[brick] &&
      footprints[far * FIELDS + BACK] >= low.y[brick]
    );
  }

  /** Halves the members from `start` to `end` by each field in turn, so it recurses only log n deep. */
  private build(node: number, start: number, end: number, turn: number): void {
    if (node >= this.firstLeaf) {
      this.leafStarts[node - this.firstLeaf] = start;
      for (let index = start; index < end; index++) this.leafOf[this.members[index]] = node;
      this.measure(node, this.footprints, start, end);
      return;
    }
    // A field on which all agree would separate nothing.
    let field = turn++ % FIELDS;
    for (let tries = 1; tries < FIELDS && this.allAgree(field, start, end); tries++) field = turn++ % FIELDS;
    const middle = (start + end) >> 1;
    this.select(field, start, end - 1, middle);
    this.build(2 * node, start, middle, turn);
    this.build(2 * node + 1, middle, end, turn);
    // The children's least and most lie in a row, like four footprints.
    this.measure(node, this.ranges, 4 * node, 4 * node + 4);
  }

  private allAgree(field: number, start: number, end: number): boolean {
    for (let index = start + 1; index < end; index++)
      if (this.key(index, field) !== this.key(start, field)) return false;
    return true;
  }

  private measure(node: number, footprints: Float64Array, start: number, end: number): void {
    for (let field = 0; field < FIELDS; field++) {
      let least = Infinity;
      let most = -Infinity;
      for (let index = start; index < end; index++) {
        least = Math.min(least, footprints[index * FIELDS + field]);
        most = Math.max(most, footprints[index * FIELDS + field]);
      }
      this.ranges[2 * node * FIELDS + field] = least;
      this.ranges[(2 * node + 1) * FIELDS + field] = most;
    }
  }

  /** Quickselect: leaves no larger key before `middle`, and no smaller one after it. */
  private select(field: number, first: number, last: number, middle: number): void {
    for (let dice = first ^ last; first < last;) {
      // Scattered pivots keep patterned inputs from taking quadratic time.
      dice = (Math.imul(dice, 1664525) + 1013904223) | 0;
      const pivot = this.key(first + ((dice >>> 4) % (last - first + 1)), field);
      let left = first;
      let right = last;
      while (left <= right) {
        while (this.key(left, field) < pivot) left++;
        while (this.key(right, field) > pivot) right--;
        if (left > right) break;
        this.swap(left++, right--);
      }
      if (right < middle) first = left;
      if (left > middle) last = right;
    }
  }

  private swap(a: number, b: number): void {
    const { members, footprints } = this;
    const member = members[a];
    members[a] = members[b];
    members[b] = member;
    for (let field = 0; field < FIELDS; field++) {
      const value = footprints[a * FIELDS + field];
      footprints[a * FIELDS + field] = footprints[b * FIELDS + field];
      footprints[b * FIELDS + field] = value;
    }
  }

  private key(index: number, field: number): number {
    return this.footprints[index * FIELDS + field];
  }
}
