import type { Input } from './input';

/**
 * Gives each distinct name in an input an id, counting from 0, without making strings: an open-addressed
 * hash table over pieces of the input's bytes.
 */
export class Names {
  size = 0;
  private readonly bytes: Uint8Array;
  /** Per slot, the id plus 1; 0 is free. Kept at most half full. */
  private slots: Int32Array;
  /** Per id: key, start, end. */
  private entries: Int32Array;

  /** `expected` only saves regrowing; any number of names fits. */
  constructor(
    private readonly input: Input,
    expected: number,
  ) {
    const capacity = 1 << (32 - Math.clz32(Math.max(8, Math.min(expected, 1 << 20)) - 1));
    this.bytes = input.bytes;
    this.slots = new Int32Array(capacity * 2);
    this.entries = new Int32Array(capacity * 3);
  }

  /** The id of the name at `bytes[start..end)`. A name not seen before gets the id `size`. */
  intern(start: number, end: number): number {
    const key = keyOf(this.bytes, start, end);
    const slot = this.slotFor(key, this.bytes, start, end);
    const known = this.slots[slot];
    return known !== 0 ? known - 1 : this.add(slot, key, start, end);
  }

  /** The id of an ASCII name, or -1 if the input does not have it. */
  find(name: string): number {
    const bytes = new Uint8Array(name.length);
    for (let index = 0; index < name.length; index++) bytes[index] = name.charCodeAt(index);
    return this.slots[this.slotFor(keyOf(bytes, 0, bytes.length), bytes, 0, bytes.length)] - 1;
  }

  /** The offset at which a name first appears. */
  start(id: number): number {
    return this.entries[id * 3 + 1];
  }

  end(id: number): number {
    return this.entries[id * 3 + 2];
  }

  text(id: number): string {
    return this.input.slice(this.start(id), this.end(id));
  }

  /** The name fit for a message. */
  quote(id: number): string {
    return this.input.quote(this.start(id), this.end(id));
  }

  private slotFor(key: number, bytes: Uint8Array, start: number, end: number): number {
    const { slots, entries } = this;
    const mask = slots.length - 1;
    for (let slot = Math.imul(key, 0x9e3779b1) >>> Math.clz32(mask); ; slot = (slot + 1) & mask) {
      const id = slots[slot] - 1;
      if (id < 0 || (entries[id * 3] === key && (key >= 0 || this.spells(id, bytes, start, end))))
        return slot;
    }
  }

  private spells(id: number, bytes: Uint8Array, start: number, end: number): boolean {
    const shift = this.start(id) - start;
    if (this.end(id) !== end + shift) return false;
    for (let at = start; at < end; at++) if (bytes[at] !== this.bytes[at + shift]) return false;
    return true;
  }

  private add(slot: number, key: number, start: number, end: number): number {
    const id = this.size++;
    this.slots[slot] = id + 1;
    this.entries[id * 3] = key;
    this.entries[id * 3 + 1] = start;
    this.entries[id * 3 + 2] = end;
    if (this.size * 3 === this.entries.length) this.grow();
    return id;
  }

  private grow(): void {
    const entries = new Int32Array(this.entries.length * 2);
    entries.set(this.entries);
    this.entries = entries;
    this.slots = new Int32Array(this.slots.length * 2);
    for (let id = 0; id < this.size; id++) {
      this.slots[this.slotFor(entries[id * 3], this.bytes, this.start(id), this.end(id))] = id + 1;
    }
  }
}

/** Up to four ASCII characters are their own key, needing no comparison. Longer names get a negative hash. */
function keyOf(bytes: Uint8Array, start: number, end: number): number {
  let key = 0;
  if (end - start <= 4) {
    for (let at = start; at < end; at++) key = (key << 7) | bytes[at];
    return key;
  }
  for (let at = start; at < end; at++) key = Math.imul(key ^ bytes[at], 0x01000193);
  return key | (1 << 31);
}
