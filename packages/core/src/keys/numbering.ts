import { changedKey, checkedOptions, keyOf, type KeyOption } from './content';
import { KeyTable } from './key-table';

/** Distinct values, numbered from 0 in the order in which they came. */
export class Numbering<T> {
  readonly key: KeyOption<T>['key'];
  private readonly table = new KeyTable();
  private readonly values: T[] = [];
  private readonly wasListed: boolean[] = [];

  constructor(options: KeyOption<T> | undefined) {
    this.key = checkedOptions(options).key;
  }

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

  /**
   * The value as it was added: the same object, or a copy of what it was if that object has been reused since.
   * Whoever changes a value that they got from `list` expects that change to count, so that is refused.
   */
  at(id: number): T {
    const value = this.values[id];
    if (typeof value !== 'object' || this.table.isKeyAt(id, keyOf(value, this.key))) return value;
    if (this.key || this.wasListed[id]) throw changedKey();
    return (this.values[id] = this.table.keyAt(id) as T);
  }

  /** As `at`, for a value that goes to the user. */
  list(id: number): T {
    const value = this.at(id);
    while (this.wasListed.length < id) this.wasListed.push(false);
    this.wasListed[id] = true;
    return value;
  }
}
