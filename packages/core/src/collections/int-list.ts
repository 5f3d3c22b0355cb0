import { showValue } from '../show-value';

/**
 * A list of 32-bit integers that grows as needed: the stack or queue of a hot loop. Unlike an array, it lies
 * outside the engine's heap and may hold hundreds of millions.
 * @example
 * const queue = new IntList();
 * queue.push(start);
 * for (let head = 0; head < queue.length; head++) visit(queue.get(head)); // which may push more
 */
export class IntList implements Iterable<number> {
  /** Lowering it drops the last items. */
  length = 0;
  private items: Int32Array;

  constructor(capacity = 16) {
    this.items = new Int32Array(Math.max(1, capacity));
  }

  get(index: number): number {
    if (index >>> 0 !== index || index >= this.length) throw this.outside(index);
    return this.items[index];
  }

  set(index: number, value: number): void {
    if (index >>> 0 !== index || index >= this.length) throw this.outside(index);
    if ((value | 0) !== value) throw doesNotFit(value);
    this.items[index] = value;
  }

  push(value: number): void {
    if ((value | 0) !== value) throw doesNotFit(value);
    if (this.length === this.items.length) this.grow();
    this.items[this.length++] = value;
  }

  pop(): number {
    if (this.length === 0) throw new RangeError('the list is empty');
    return this.items[--this.length];
  }

  /** The items, without a copy. Good until the next `push`. */
  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }

  *[Symbol.iterator](): Generator<number, void> {
    for (let index = 0; index < this.length; index++) yield this.items[index];
  }

  private outside(index: number): RangeError {
    return new RangeError(`a list of ${this.length} items has no index ${index}`);
  }

  private grow(): void {
    const larger = new Int32Array(2 * this.length);
    larger.set(this.items);
    this.items = larger;
  }
}

function doesNotFit(value: number): RangeError {
  return new RangeError(
    `an IntList holds integers from -2^31 to 2^31 - 1, not ${showValue(value)}; use an array`,
  );
}
