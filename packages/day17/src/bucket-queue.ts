import { IntList } from '@aoc/core';

export const NONE = -1;

/** A priority queue for small integer priorities: one linked list of states for each. */
export class BucketQueue {
  private readonly heads: Int32Array;
  /** An entry is two numbers: a state, and the index of the next entry in its list. */
  private readonly entries = new IntList();
  /** The list of entries that can be used again. */
  private free = NONE;

  /** Priorities go from 0 up to, but without, `bound`. */
  constructor(bound: number) {
    this.heads = new Int32Array(bound).fill(NONE);
  }

  push(state: number, priority: number): void {
    const { entries, heads } = this;
    if (this.free === NONE) {
      this.free = entries.length;
      entries.push(NONE);
      entries.push(NONE);
    }
    const entry = this.free;
    this.free = entries.get(entry + 1);
    entries.set(entry, state);
    entries.set(entry + 1, heads[priority]);
    heads[priority] = entry;
  }

  /** Takes out a state of this priority, or gives `NONE`. */
  pop(priority: number): number {
    const entry = this.heads[priority];
    if (entry === NONE) return NONE;
    this.heads[priority] = this.entries.get(entry + 1);
    this.entries.set(entry + 1, this.free);
    this.free = entry;
    return this.entries.get(entry);
  }
}
