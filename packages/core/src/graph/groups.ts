import { groupBy } from '../collections/counting';
import { times } from '../collections/lists';
import type { KeyOption } from '../keys/content';
import { ABSENT } from '../keys/key-table';
import { Numbering } from '../keys/numbering';
import { INSPECT } from '../show-value';

/**
 * Items in groups that can be joined: union-find. Each item starts in a group of its own. Items are compared by content.
 * @example
 * const groups = new Groups('abc');
 * groups.join('a', 'c');
 * groups.all(); // [['a', 'c'], ['b']]
 */
export class Groups<T> {
  readonly #items: Numbering<T>;
  /** Each group is a tree, whose root is its own parent. */
  readonly #parents: number[] = [];
  #count = 0;

  constructor(items: Iterable<T> = [], options?: KeyOption<T>) {
    this.#items = new Numbering(options);
    for (const item of items) this.#add(item);
  }

  /** How many groups there are. */
  get size(): number {
    return this.#count;
  }

  /** Joins the groups of two items, which may be new. It gives false if they were in one group already. */
  join(a: T, b: T): boolean {
    const first = this.#rootOf(this.#add(a));
    const second = this.#rootOf(this.#add(b));
    if (first === second) return false;
    this.#parents[Math.max(first, second)] = Math.min(first, second);
    this.#count--;
    return true;
  }

  areJoined(a: T, b: T): boolean {
    const [first, second] = [this.#items.find(a), this.#items.find(b)];
    return first !== ABSENT && second !== ABSENT && this.#rootOf(first) === this.#rootOf(second);
  }

  /** The groups, the largest first. */
  all(): T[][] {
    return groupBy(times(this.#items.count, Number), (id) => this.#rootOf(id))
      .values()
      .map((ids) => ids.map((id) => this.#items.list(id)))
      .sort((a, b) => b.length - a.length);
  }

  [INSPECT](): unknown {
    return this.all();
  }

  #add(item: T): number {
    const id = this.#items.add(item);
    if (id === this.#parents.length) {
      this.#parents.push(id);
      this.#count++;
    }
    return id;
  }

  /** Path halving: each item on the way up skips to its grandparent, which keeps the trees flat. */
  #rootOf(id: number): number {
    const parents = this.#parents;
    while (parents[id] !== id) id = parents[id] = parents[parents[id]];
    return id;
  }
}
