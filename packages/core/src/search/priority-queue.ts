import { isNumeric } from '../math/exact';
import { showValue } from '../show-value';

/**
 * Gives its items back lowest priority first. It is a binary heap.
 * @example
 * const queue = new PriorityQueue<string>();
 * queue.push('later', 5);
 * queue.push('sooner', 1);
 * queue.pop(); // 'sooner'
 */
export class PriorityQueue<T> {
  private readonly items: T[] = [];
  private readonly priorities: number[] = [];

  get size(): number {
    return this.items.length;
  }

  /** The priority of the item that `pop` would give; Infinity if there is none. */
  get lowestPriority(): number {
    return this.size > 0 ? this.priorities[0] : Infinity;
  }

  push(item: T, priority: number): void {
    if (!isNumeric(priority)) throw new RangeError(`a priority must be a number, not ${showValue(priority)}`);
    let hole = this.size;
    for (let parent; hole > 0 && this.priorities[(parent = (hole - 1) >> 1)] > priority; hole = parent)
      this.put(hole, this.items[parent], this.priorities[parent]);
    this.put(hole, item, priority);
  }

  /** The queue must not be empty. */
  pop(): T {
    if (this.size === 0) throw new RangeError('the queue is empty');
    const { items, priorities } = this;
    const first = items[0];
    const last = items.length - 1;
    let hole = 0;
    for (let child = 1; child < last; hole = child, child = 2 * hole + 1) {
      if (child + 1 < last && priorities[child + 1] < priorities[child]) child++;
      if (priorities[child] >= priorities[last]) break;
      this.put(hole, items[child], priorities[child]);
    }
    this.put(hole, items[last], priorities[last]);
    items.pop();
    priorities.pop();
    return first;
  }

  private put(index: number, item: T, priority: number): void {
    this.items[index] = item;
    this.priorities[index] = priority;
  }
}
