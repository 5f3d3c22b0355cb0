/**
 * A list of 32-bit integers that grows as needed: the stack or queue of a hot loop. Unlike an array, it lies
 * outside the engine's heap and may hold hundreds of millions.
 * @example
 * const queue = new IntList();
 * queue.push(start);
 * for (let head = 0; head < queue.length; head++) visit(queue.get(head)); // which may push more
 */
export class IntList {
  /** Lowering it drops the last items. */
  length = 0;
  private items: Int32Array;

  constructor(capacity = 16) {
    this.items = new Int32Array(Math.max(1, capacity));
  }

  get(index: number): number {
    return this.items[index];
  }

  set(index: number, value: number): void {
    this.items[index] = value;
  }

  push(value: number): void {
    if (this.length === this.items.length) this.grow();
    this.items[this.length++] = value;
  }

  /** The list must not be empty. */
  pop(): number {
    return this.items[--this.length];
  }

  /** The items, without a copy. Good until the next `push`. */
  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }

  private grow(): void {
    const larger = new Int32Array(2 * this.length);
    larger.set(this.items);
    this.items = larger;
  }
}
