import { keyOf, type KeyOption } from './content';
import { KeyTable } from './key-table';

/** Distinct values, numbered from 0 in the order in which they came. */
export class Numbering<T> {
  private readonly table = new KeyTable();
  private readonly values: T[] = [];

  constructor(readonly key: KeyOption<T>['key']) {}

  get count(): number {
    return this.values.length;
  }

  /** `ABSENT` for a value that was never added. */
  find(value: T): number {
    return this.table.find(keyOf(value, this.key));
  }

  add(value: T): number {
    const id = this.table.add(keyOf(value, this.key));
    if (id === this.values.length) this.values.push(value);
    return id;
  }

  remove(value: T): number {
    return this.table.remove(keyOf(value, this.key));
  }

  /** Puts a value in the place of one that has the same key. */
  replace(id: number, value: T): void {
    this.values[id] = value;
  }

  /** The value as it was added: the same object, or a copy of what it was if it has been changed since. */
  at(id: number): T {
    const value = this.values[id];
    if (typeof value !== 'object' || this.table.isKeyAt(id, keyOf(value, this.key))) return value;
    if (this.key)
      throw new TypeError('a value was changed while its key was in use; store a copy of it instead');
    return (this.values[id] = this.table.keyAt(id) as T);
  }
}
