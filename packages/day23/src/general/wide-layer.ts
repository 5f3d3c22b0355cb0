import { NoAnswer } from '@aoc/core';

/** The states of one layer take at most 160 MiB. */
const MOST_INTEGERS = 40 * 2 ** 20;
const { imul } = Math;

/** A set of states of any width, each with the greatest length that gives it and where that came from. */
export class WideLayer {
  count = 0;
  /** `width` slots for each state. */
  readonly slots: Int32Array;
  readonly lengths: Int32Array;
  readonly origins: Int32Array;
  /** Open addressing, at most half full: 1 + the index of a state, or 0. */
  private readonly table: Int32Array;

  constructor(width: number, mostStates: number) {
    // Besides its slots, a state has a length, an origin and two places in the table.
    const capacity = Math.min(mostStates, Math.floor(MOST_INTEGERS / (width + 4)));
    this.slots = new Int32Array(capacity * width);
    this.lengths = new Int32Array(capacity);
    this.origins = new Int32Array(capacity);
    this.table = new Int32Array(2 * capacity);
  }

  offer(state: Int32Array, length: number, origin: number): void {
    const index = this.findOrAdd(state);
    if (length <= this.lengths[index]) return;
    this.lengths[index] = length;
    this.origins[index] = origin;
  }

  private findOrAdd(state: Int32Array): number {
    const { slots, table } = this;
    const width = state.length;
    let hash = 0;
    for (let slot = 0; slot < width; slot++) hash = imul(hash ^ (hash >>> 15) ^ state[slot], 0x61c88647);
    let probe = (hash >>> 1) % table.length;
    for (; table[probe] !== 0; probe = (probe + 1) % table.length) {
      const index = table[probe] - 1;
      let slot = 0;
      while (slot < width && slots[index * width + slot] === state[slot]) slot++;
      if (slot === width) return index;
    }
    if (this.count === this.lengths.length)
      throw new NoAnswer(
        'limit',
        `the memory limit was reached while searching across ${width} corridors side by side`,
      );
    slots.set(state, this.count * width);
    table[probe] = ++this.count;
    return this.count - 1;
  }
}
