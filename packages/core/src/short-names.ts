import type { Input } from './input';
import { NameList } from './name-list';

/** Five bits for each of three letters. */
const KEYS = 1 << 15;

/**
 * Only for names that are known to be one to three letters, all in one case. The letters then index a table,
 * with no hashing and no comparing.
 */
export class ShortNames extends NameList {
  /** Per key, the id plus 1; 0 for a name not yet seen. */
  private readonly ids = new Uint16Array(KEYS);

  constructor(input: Input) {
    super(input, Math.min(KEYS, input.bytes.length >> 1));
  }

  intern(start: number, end: number): number {
    const { bytes } = this;
    const three = ((bytes[start] & 31) << 10) | ((bytes[start + 1] & 31) << 5) | (bytes[start + 2] & 31);
    const key = three >> (5 * (start + 3 - end));
    const known = this.ids[key];
    if (known !== 0) return known - 1;
    const id = this.size++;
    this.ids[key] = id + 1;
    this.entries[id * 3 + 1] = start;
    this.entries[id * 3 + 2] = end;
    return id;
  }

  /**
   * `intern` for names of three letters, one every four bytes, with no call for each. Writes their ids to `into`
   * from `first` on, and gives the index after the last.
   */
  internEach(start: number, end: number, into: Int32Array, first: number): number {
    const { bytes, ids, entries } = this;
    for (let at = start; at < end; at += 4) {
      const key = ((bytes[at] & 31) << 10) | ((bytes[at + 1] & 31) << 5) | (bytes[at + 2] & 31);
      let known = ids[key];
      if (known === 0) {
        known = ids[key] = ++this.size;
        entries[known * 3 - 2] = at;
        entries[known * 3 - 1] = at + 3;
      }
      into[first++] = known - 1;
    }
    return first;
  }
}
