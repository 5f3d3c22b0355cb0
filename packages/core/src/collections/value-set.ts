import { CONTENT, type KeyOption } from '../keys/content';
import { INSPECT } from '../show-value';
import { ValueMap } from './value-map';

/**
 * A `Set` whose items are compared by content, as the keys of a `ValueMap` are.
 * @example new ValueSet([[1, 2], [1, 2]]).size // 1
 */
export class ValueSet<T> implements Iterable<T> {
  readonly #items: ValueMap<T, 0>;

  constructor(items: Iterable<T> = [], options?: KeyOption<T>) {
    this.#items = new ValueMap([], options);
    for (const item of items) this.add(item);
  }

  get size(): number {
    return this.#items.size;
  }

  has(item: T): boolean {
    return this.#items.has(item);
  }

  add(item: T): this {
    this.#items.set(item, 0);
    return this;
  }

  delete(item: T): boolean {
    return this.#items.delete(item);
  }

  *[Symbol.iterator](): Generator<T, void> {
    for (const entry of this.#items) yield entry[0];
  }

  toJSON(): T[] {
    return [...this];
  }

  [CONTENT](): unknown {
    return new Set(this);
  }

  [INSPECT](): unknown {
    return new Set(this);
  }
}
