import { Side, SIDES, type Bricks, type Numbers } from './bricks';

const FOOTPRINT = [Side.MinX, Side.MinY, Side.MaxX, Side.MaxY];
/** A footprint's numbers, by their place in it. */
const [LEFT, FRONT, RIGHT, BACK, FIELDS] = [0, 1, 2, 3, 4];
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
  private readonly sides: Numbers;
  /** The members' footprints, in the same order, so that a leaf's lie together in memory. */
  private readonly footprints: Float64Array;
  /** Per node, the least of each field over its bricks, and then the most. */
  private readonly ranges: Float64Array;

  constructor({ count, sides }: Bricks) {
    let leaves = 1;
    while (leaves * LEAF_BRICKS < count) leaves *= 2;
    this.firstLeaf = leaves;
    this.members = new Int32Array(count).map((_, index) => index + 1);
    this.leafStarts = new Int32Array(leaves + 1).fill(count);
    this.leafOf = new Int32Array(count + 1);
    this.sides = sides;
    this.footprints = new Float64Array(count * FIELDS);
    for (let index = 0; index < count; index++) {
      for (let field = 0; field < FIELDS; field++)
        this.footprints[index * FIELDS + field] = sides[(index + 1) * SIDES + FOOTPRINT[field]];
    }
    this.ranges = new Float64Array(2 * leaves * 2 * FIELDS);
    this.build(ROOT, 0, count, 0);
  }

  /** Which of a node's bricks have a footprint that meets this brick's. */
  contact(node: number, brick: number): Contact {
    const least = node * 2 * FIELDS;
    const most = least + FIELDS;
    if (!this.meets(brick, this.ranges, least, most)) return Contact.None;
    return this.meets(brick, this.ranges, most, least) ? Contact.All : Contact.Unsure;
  }

  meetsMember(brick: number, index: number): boolean {
    return this.meets(brick, this.footprints, index * FIELDS, index * FIELDS);
  }

  private meets(brick: number, fields: Float64Array, mins: number, maxes: number): boolean {
    const { sides } = this;
    const own = brick * SIDES;
    return (
      fields[mins + LEFT] <= sides[own + Side.MaxX] &&
      fields[mins + FRONT] <= sides[own + Side.MaxY] &&
      fields[maxes + RIGHT] >= sides[own + Side.MinX] &&
      fields[maxes + BACK] >= sides[own + Side.MinY]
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
