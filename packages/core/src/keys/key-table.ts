import { IntList } from '../collections/int-list';
import { NoAnswer } from '../day/errors';
import { KeyWriter } from './key-writer';

// An entry starts with these fields, and its key's tokens follow. No entry lies at offset 0, which means none.
const NEXT = 0;
const HASH = 1;
const ID = 2;
const TOKENS = 3;

/** 2^32 over the golden ratio: multiplying by it spreads similar keys far apart. */
const SCATTER = 0x9e3779b1 | 0;

export const ABSENT = -1;

/** As for JavaScript's own `Map`. It also ends a search that has no end, before that fills the memory. */
const MOST_KEYS = 2 ** 24;

/**
 * Gives each distinct content an id, counting from 0. It is a chained hash table whose entries lie one after
 * another in one typed array. A key is written after the last entry, so to add it nothing is copied.
 */
export class KeyTable {
  private readonly writer = new KeyWriter();
  /** Per id, where its entry starts; 0 for a string, and once it is removed. */
  private readonly entries = new IntList();
  private size = 0;
  /** Per bucket, its first entry. */
  private buckets = new Int32Array(16);
  /** Where the next entry will start. */
  private free = 1;
  /** These two are of the key that was last written. */
  private hash = 0;
  private end = 0;
  /** Strings have a hash of their own, with which the engine finds them sooner than we could. */
  private strings: Map<string, number> | undefined = undefined;

  find(key: unknown): number {
    return typeof key === 'string' ? (this.strings?.get(key) ?? ABSENT) : this.search(key, false);
  }

  /** The key's id, which is a new one if the key is. */
  add(key: unknown): number {
    if (typeof key === 'string') return this.addString(key);
    const known = this.search(key, true);
    if (known !== ABSENT) return known;
    const { writer, free: entry } = this;
    const id = this.newId(entry);
    writer.tokens[entry + HASH] = this.hash;
    writer.tokens[entry + ID] = id;
    this.free = this.end;
    if (2 * id < this.buckets.length) this.link(entry);
    else this.relink(4 * id);
    return id;
  }

  /** Gives the id that the key had. It is not used again. */
  remove(key: unknown): number {
    const id = this.find(key);
    if (id === ABSENT) return id;
    this.size--;
    if (typeof key === 'string') this.strings?.delete(key);
    else {
      const { buckets, writer, entries } = this;
      const [bucket, entry] = [this.bucketOf(this.hash), entries.get(id)];
      let before = buckets[bucket];
      if (before === entry) buckets[bucket] = writer.tokens[entry + NEXT];
      else {
        while (writer.tokens[before + NEXT] !== entry) before = writer.tokens[before + NEXT];
        writer.tokens[before + NEXT] = writer.tokens[entry + NEXT];
      }
      entries.set(id, 0);
    }
    return id;
  }

  /** Whether this is the key with that id. It is quicker than `find`. */
  isKeyAt(id: number, key: unknown): boolean {
    if (typeof key === 'string' || this.entries.get(id) === 0) return this.find(key) === id;
    return this.isWritten(this.entries.get(id), this.writer.write(key, this.free + TOKENS, false));
  }

  /** A new copy of an array or record, as it was when it got this id. */
  keyAt(id: number): unknown {
    return this.writer.read(this.entries.get(id) + TOKENS);
  }

  private newId(entry: number): number {
    if (++this.size > MOST_KEYS)
      throw new NoAnswer(
        'limit',
        'a set, map, search or cache holds at most 2^24 keys, and this one needs more',
      );
    this.entries.push(entry);
    return this.entries.length - 1;
  }

  private addString(key: string): number {
    let id = (this.strings ??= new Map<string, number>()).get(key);
    if (id === undefined) this.strings.set(key, (id = this.newId(0)));
    return id;
  }

  private search(key: unknown, mayAdd: boolean): number {
    const start = this.free + TOKENS;
    const end = (this.end = this.writer.write(key, start, mayAdd));
    const { tokens } = this.writer;
    let hash = 0;
    for (let at = start; at < end; at++) {
      hash = Math.imul(hash ^ tokens[at], SCATTER);
      hash ^= hash >>> 15;
    }
    this.hash = hash;
    for (let entry = this.buckets[this.bucketOf(hash)]; entry !== 0; entry = tokens[entry + NEXT])
      if (tokens[entry + HASH] === hash && this.isWritten(entry, end)) return tokens[entry + ID];
    return ABSENT;
  }

  /** Whether an entry has the key just written, up to `end`. No key's tokens are the start of another's. */
  private isWritten(entry: number, end: number): boolean {
    const { tokens } = this.writer;
    for (let at = this.free + TOKENS, theirs = entry + TOKENS; at < end;)
      if (tokens[at++] !== tokens[theirs++]) return false;
    return true;
  }

  private bucketOf(hash: number): number {
    return Math.imul(hash, SCATTER) >>> Math.clz32(this.buckets.length - 1);
  }

  private link(entry: number): void {
    const { tokens } = this.writer;
    const bucket = this.bucketOf(tokens[entry + HASH]);
    tokens[entry + NEXT] = this.buckets[bucket];
    this.buckets[bucket] = entry;
  }

  private relink(leastBuckets: number): void {
    this.buckets = new Int32Array(2 ** (32 - Math.clz32(leastBuckets)));
    for (let id = 0; id < this.entries.length; id++)
      if (this.entries.get(id) !== 0) this.link(this.entries.get(id));
  }
}
