import { CONTENT, type KeyOption } from '../keys/content';
import { ABSENT } from '../keys/key-table';
import { Numbering } from '../keys/numbering';
import { add, isSafe, safeNumber } from '../math/exact';
import { INSPECT, showValue } from '../show-value';

const DELETED = Symbol('deleted');
const FEWEST_TO_SWEEP = 64;

/** The entries in their order, among the holes that deleted ones left. */
interface Entries<Key, Value> {
  readonly keys: Numbering<Key>;
  readonly values: (Value | typeof DELETED)[];
  /** Where they went when the holes were swept out, so that a loop over the map can follow them. */
  movedTo?: Entries<Key, Value>;
}

/**
 * A `Map` in which points, arrays and records are the same key when their contents are equal. A key counts as
 * it was when it was put in.
 * @example new ValueMap([[{ x: 1, y: 2 }, 'a']]).get({ x: 1, y: 2 }) // 'a'
 */
export class ValueMap<Key, Value> implements Iterable<[Key, Value]> {
  #entries: Entries<Key, Value>;
  #holes = 0;

  constructor(entries: Iterable<readonly [Key, Value]> = [], options?: KeyOption<Key>) {
    this.#entries = { keys: new Numbering(options), values: [] };
    for (const entry of entries) {
      if (!Array.isArray(entry)) throw new TypeError('a ValueMap is made from [key, value] pairs');
      this.set(entry[0], entry[1]);
    }
  }

  get size(): number {
    return this.#entries.values.length - this.#holes;
  }

  has(key: Key): boolean {
    return this.#entries.keys.find(key) !== ABSENT;
  }

  get(key: Key): Value | undefined {
    const { keys, values } = this.#entries;
    const id = keys.find(key);
    return id === ABSENT ? undefined : (values[id] as Value);
  }

  set(key: Key, value: Value): this {
    const { keys, values } = this.#entries;
    values[keys.add(key)] = value;
    return this;
  }

  /** Adds to a key's count, which starts at 0. Past 2^53 it throws rather than round. */
  increase(this: ValueMap<Key, number>, key: Key, by = 1): void {
    const { keys, values } = this.#entries;
    if (!isSafe(by)) throw new TypeError(`a count goes up by a safe integer, not ${showValue(by)}`);
    const id = keys.add(key);
    values[id] = safeNumber(add((values[id] ?? 0) as number, by));
  }

  delete(key: Key): boolean {
    const { keys, values } = this.#entries;
    const id = keys.remove(key);
    if (id === ABSENT) return false;
    values[id] = DELETED;
    if (++this.#holes > this.size + FEWEST_TO_SWEEP) {
      this.#entries = this.#entries.movedTo = new ValueMap(this, keys).#entries;
      this.#holes = 0;
    }
    return true;
  }

  keys(): Key[] {
    return Array.from(this, ([key]) => key);
  }

  values(): Value[] {
    return this.#entries.values.filter((value): value is Value => value !== DELETED);
  }

  /** As with a `Map`, a loop may add and delete entries as it goes. */
  *[Symbol.iterator](): Generator<[Key, Value], void> {
    for (let entries = this.#entries, id = 0; ; id++) {
      for (; entries.movedTo; entries = entries.movedTo)
        id = entries.values.slice(0, id).filter((value) => value !== DELETED).length;
      if (id === entries.values.length) return;
      const value = entries.values[id];
      if (value !== DELETED) yield [entries.keys.list(id), value];
    }
  }

  toJSON(): [Key, Value][] {
    return [...this];
  }

  [CONTENT](): unknown {
    return new Map(this);
  }

  [INSPECT](): unknown {
    return new Map(this);
  }
}
