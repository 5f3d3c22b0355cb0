import { NoAnswer } from '@aoc/core';

/** Two layers are alive at once, one of them growing, so this keeps a sweep well under 1 GiB. */
const LAYER_BYTES = 160 * 2 ** 20;
const FIRST_CAPACITY = 16;

function grown(values: Int32Array, size: number): Int32Array {
  const larger = new Int32Array(size);
  larger.set(values);
  return larger;
}

/** A set of states of any width, each with the greatest length that gives it and where that came from. */
export class WideLayer {
  count = 0;
  /** `width` slots for each state. */
  slots: Int32Array;
  lengths: Int32Array = new Int32Array(FIRST_CAPACITY);
  origins: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** Open addressing, at most half full: 1 + the index of a state, or 0. */
  private table = new Int32Array(2 * FIRST_CAPACITY);

  constructor(private readonly width: number) {
    this.slots = new Int32Array(FIRST_CAPACITY * width);
  }

  clear(): void {
    // A table left large by an earlier stop must not slow down every later one.
    if (this.table.length > 16 * (this.count + FIRST_CAPACITY))
      this.table = new Int32Array(2 * FIRST_CAPACITY);
    else this.table.fill(0);
    this.count = 0;
  }

  offer(state: Int32Array, length: number, origin: number): void {
    if (this.count === this.lengths.length) this.growStates();
    if (2 * this.count === this.table.length) this.growTable();
    const { slots, width, count } = this;
    for (let slot = 0; slot < width; slot++) slots[count * width + slot] = state[slot];
    const index = this.findOrInsert(count);
    if (index === count) this.count++;
    else if (length <= this.lengths[index]) return;
    this.lengths[index] = length;
    this.origins[index] = origin;
  }

  /** The first state in the table that equals this one. */
  private findOrInsert(index: number): number {
    const { slots, width, table } = this;
    const start = index * width;
    let hash = 0;
    for (let slot = 0; slot < width; slot++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ slots[start + slot], 0x61c88647);
    for (let probe = hash >>> (Math.clz32(table.length) + 1); ; probe = (probe + 1) & (table.length - 1)) {
      if (table[probe] === 0) table[probe] = index + 1;
      const other = table[probe] - 1;
      if (other === index) return index;
      let slot = 0;
      while (slot < width && slots[other * width + slot] === slots[start + slot]) slot++;
      if (slot === width) return other;
    }
  }

  private growTable(): void {
    this.table = new Int32Array(2 * this.table.length);
    for (let index = 0; index < this.count; index++) this.findOrInsert(index);
  }

  private growStates(): void {
    const capacity = 2 * this.count;
    if (4 * capacity * (this.width + 4) > LAYER_BYTES) {
      throw new NoAnswer(
        'limit',
        `the memory limit was reached while searching for the longest walk, across ${this.width} corridors side by side`,
      );
    }
    this.slots = grown(this.slots, capacity * this.width);
    this.lengths = grown(this.lengths, capacity);
    this.origins = grown(this.origins, capacity);
  }
}
