const NONE = 0;

/** A priority queue for small integer priorities: one linked list of states for each. */
export class BucketQueue {
  private readonly heads: Int32Array;
  /** An entry is two numbers: a state, and the index of the next entry in its list. */
  private entries = new Int32Array(2048);
  private used = 2;
  /** The list of entries that can be used again. */
  private free = NONE;

  /** Priorities go from 0 up to, but without, `bound`. */
  constructor(bound: number) {
    this.heads = new Int32Array(bound);
  }

  push(priority: number, state: number): void {
    let entry = this.free;
    if (entry === NONE) entry = this.newEntry();
    else this.free = this.entries[entry + 1];
    this.entries[entry] = state;
    this.entries[entry + 1] = this.heads[priority];
    this.heads[priority] = entry;
  }

  /** Takes out a state of this priority, or gives -1. */
  pop(priority: number): number {
    const entry = this.heads[priority];
    if (entry === NONE) return -1;
    this.heads[priority] = this.entries[entry + 1];
    this.entries[entry + 1] = this.free;
    this.free = entry;
    return this.entries[entry];
  }

  private newEntry(): number {
    if (this.used === this.entries.length) {
      const larger = new Int32Array(2 * this.used);
      larger.set(this.entries);
      this.entries = larger;
    }
    this.used += 2;
    return this.used - 2;
  }
}
