import type { Input } from './input';
import { NameList } from './name-list';

/** 2^32 over the golden ratio: multiplying by it spreads similar keys far apart. */
const SCATTER = 0x9e3779b1 | 0;

/** Names of any length, in an open-addressed hash table over pieces of the input's bytes. */
export class Names extends NameList {
  /** Per slot, the id plus 1; 0 is free. Kept at most half full. */
  private slots: Int32Array;
  /** Leaves as many top bits of a scattered key as it takes to pick a slot. */
  private shift: number;

  /** `expected` only saves regrowing; any number of names fits. */
  constructor(input: Input, expected: number) {
    const capacity = 1 << (32 - Math.clz32(Math.max(8, Math.min(expected, 1 << 20)) - 1));
    super(input, capacity);
    this.slots = new Int32Array(capacity * 2);
    this.shift = Math.clz32(this.slots.length - 1);
  }

  intern(start: number, end: number): number {
    // One function that seldom calls another: on a first run, each hot function is compiled separately.
    const { bytes, slots, entries } = this;
    // Up to four ASCII characters are their own key, needing no comparison. Longer names get a negative hash.
    let key = 0;
    if (end - start <= 4) for (let at = start; at < end; at++) key = (key << 7) | bytes[at];
    else for (let at = start; at < end; at++) key = Math.imul(key ^ bytes[at], 0x01000193) | (1 << 31);

    const mask = slots.length - 1;
    let slot = Math.imul(key, SCATTER) >>> this.shift;
    for (let id = slots[slot] - 1; id >= 0; slot = (slot + 1) & mask, id = slots[slot] - 1) {
      if (entries[id * 3] === key && (key >= 0 || this.spells(id, start, end))) return id;
    }

    const id = this.size++;
    slots[slot] = id + 1;
    entries[id * 3] = key;
    entries[id * 3 + 1] = start;
    entries[id * 3 + 2] = end;
    if (id * 3 + 3 === entries.length) this.grow();
    return id;
  }

  private spells(id: number, start: number, end: number): boolean {
    const { bytes, entries } = this;
    const shift = entries[id * 3 + 1] - start;
    if (entries[id * 3 + 2] !== end + shift) return false;
    for (let at = start; at < end; at++) if (bytes[at] !== bytes[at + shift]) return false;
    return true;
  }

  private grow(): void {
    const entries = new Int32Array(this.entries.length * 2);
    const slots = new Int32Array(this.slots.length * 2);
    entries.set(this.entries);
    this.shift--;
    for (let id = 0; id < this.size; id++) {
      let slot = Math.imul(entries[id * 3], SCATTER) >>> this.shift;
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = id + 1;
    }
    this.entries = entries;
    this.slots = slots;
  }
}
