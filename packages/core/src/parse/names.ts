import type { Input } from './input';
import type { Scanner } from './scanner';

/** 2^32 over the golden ratio: multiplying by it spreads similar keys far apart. */
const SCATTER = 0x9e3779b1 | 0;
const FNV_PRIME = 0x01000193;

/**
 * Gives each distinct name of an input an id, counting from 0, so that a graph can live in arrays. It is an
 * open-addressed hash table over the input's own bytes: no string is made until one is asked for.
 * @example
 * const names = new Names(input);
 * const wires = readLines(input, (scan) => scan.separatedBy('-', () => names.readId(scan))); // a-b gives [0, 1]
 */
export class Names {
  size = 0;
  /** Four per id: its key, its start, its end, and 1 once it is defined. */
  private entries: Int32Array;
  /** Per slot, an id plus 1; 0 is free. Kept at most half full. */
  private slots: Int32Array;

  /** `expected` only saves regrowing; any number of names fits. */
  constructor(
    private readonly input: Input,
    expected = 2 * input.lineCount,
  ) {
    const capacity = 2 ** Math.ceil(Math.log2(Math.max(8, Math.min(expected, 1 << 20))));
    this.entries = new Int32Array(4 * capacity);
    this.slots = new Int32Array(2 * capacity);
  }

  /** Takes a name of letters and digits, and gives its id. */
  readId(scan: Scanner, what = 'a name'): number {
    return this.intern(scan.skipName(what), scan.at);
  }

  /** As `readId`, where the name is being defined. A second definition is an input error. */
  define(scan: Scanner, what = 'a name'): number {
    const start = scan.skipName(what);
    const id = this.intern(start, scan.at);
    if (this.isDefined(id))
      throw this.input.expected(start, `${what} that is not yet defined`, this.quote(id));
    this.entries[4 * id + 3] = 1;
    return id;
  }

  isDefined(id: number): boolean {
    return this.entries[4 * id + 3] === 1;
  }

  /** Refuses the first name that was read but never defined. */
  requireDefined(what = 'a name'): void {
    for (let id = 0; id < this.size; id++)
      if (!this.isDefined(id))
        throw this.input.expected(this.start(id), `${what} that is defined`, this.quote(id));
  }

  /** The id of the name at `bytes[start..end)`. A name not seen before gets the id `size`. */
  intern(start: number, end: number): number {
    const key = keyOf(this.input.bytes, start, end);
    let slot = this.firstSlot(key);
    for (let id; (id = this.slots[slot] - 1) >= 0; slot = this.nextSlot(slot))
      if (this.entries[4 * id] === key && (key >= 0 || this.spells(id, start, end))) return id;
    return this.add(slot, key, start, end);
  }

  /** The id of an ASCII name, or -1 if the input does not have it. It looks at every name in turn. */
  find(name: string): number {
    for (let id = 0; id < this.size; id++)
      if (this.end(id) - this.start(id) === name.length && this.endsWith(id, name)) return id;
    return -1;
  }

  endsWith(id: number, ending: string): boolean {
    const from = this.end(id) - ending.length;
    for (let index = 0; index < ending.length; index++)
      if (this.input.bytes[from + index] !== ending.charCodeAt(index)) return false;
    return from >= this.start(id);
  }

  /** The offset at which a name first appears. */
  start(id: number): number {
    return this.entries[4 * id + 1];
  }

  end(id: number): number {
    return this.entries[4 * id + 2];
  }

  text(id: number): string {
    return this.input.slice(this.start(id), this.end(id));
  }

  /** The name fit for a message. */
  quote(id: number): string {
    return this.input.quote(this.start(id), this.end(id));
  }

  private add(slot: number, key: number, start: number, end: number): number {
    const id = this.size++;
    this.slots[slot] = id + 1;
    this.entries[4 * id] = key;
    this.entries[4 * id + 1] = start;
    this.entries[4 * id + 2] = end;
    if (4 * this.size === this.entries.length) this.grow();
    return id;
  }

  private firstSlot(key: number): number {
    return Math.imul(key, SCATTER) >>> Math.clz32(this.slots.length - 1);
  }

  private nextSlot(slot: number): number {
    return (slot + 1) & (this.slots.length - 1);
  }

  private spells(id: number, start: number, end: number): boolean {
    const { bytes } = this.input;
    const shift = this.start(id) - start;
    if (this.end(id) !== end + shift) return false;
    for (let at = start; at < end; at++) if (bytes[at] !== bytes[at + shift]) return false;
    return true;
  }

  private grow(): void {
    const entries = new Int32Array(this.entries.length * 2);
    entries.set(this.entries);
    this.entries = entries;
    this.slots = new Int32Array(this.slots.length * 2);
    for (let id = 0; id < this.size; id++) {
      let slot = this.firstSlot(this.entries[4 * id]);
      while (this.slots[slot] !== 0) slot = this.nextSlot(slot);
      this.slots[slot] = id + 1;
    }
  }
}

/** Up to four ASCII characters are their own key, needing no comparison. Longer names get a negative hash. */
function keyOf(bytes: Uint8Array, start: number, end: number): number {
  let key = 0;
  if (end - start <= 4) for (let at = start; at < end; at++) key = (key << 7) | bytes[at];
  else for (let at = start; at < end; at++) key = Math.imul(key ^ bytes[at], FNV_PRIME) | (1 << 31);
  return key;
}
