/** The rows that a sweep line cuts, by the rank of their height. A Fenwick tree counts those in a range of heights. */
export class CutRows {
  /** Per height, the row there, or -1. */
  private readonly rows: Int32Array;
  private readonly tree: Int32Array;

  constructor(heights: number) {
    this.rows = new Int32Array(heights).fill(-1);
    this.tree = new Int32Array(heights + 1);
  }

  at(height: number): number | undefined {
    return this.rows[height] < 0 ? undefined : this.rows[height];
  }

  /** The height must be free. */
  add(height: number, row: number): void {
    this.rows[height] = row;
    this.count(height, 1);
  }

  /** The height must be taken. */
  remove(height: number): void {
    this.rows[height] = -1;
    this.count(height, -1);
  }

  /** The first row that lies strictly between two heights. */
  between(one: number, other: number): number | undefined {
    const { tree, rows } = this;
    const first = Math.min(one, other) + 1;
    let low = first;
    let high = Math.max(one, other);
    let found = 0;
    // The two descents end where they meet, which for a short range is soon.
    for (; high > low; high &= high - 1) found += tree[high];
    for (; low > high; low &= low - 1) found -= tree[low];
    return found === 0 ? undefined : rows.subarray(first).find((row) => row >= 0);
  }

  private count(height: number, change: number): void {
    const { tree } = this;
    for (let node = height + 1; node < tree.length; node += node & -node) tree[node] += change;
  }
}
