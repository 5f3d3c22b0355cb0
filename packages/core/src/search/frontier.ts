import { IntList } from '../collections/int-list';

/** The ids of the states that a search has found but not yet left, the cheapest first. */
export interface Frontier {
  readonly size: number;
  readonly lowestPriority: number;
  push(id: number, cost: number): void;
  pop(): number;
}

/** Where all moves cost the same, states are found in rising order of cost, so a plain queue will do. */
export class FirstInFirstOut implements Frontier {
  /** Two per state: its id and its cost. */
  private readonly entries = new IntList();
  private head = 0;

  get size(): number {
    return (this.entries.length - this.head) >> 1;
  }

  get lowestPriority(): number {
    return this.size > 0 ? this.entries.get(this.head + 1) : Infinity;
  }

  push(id: number, cost: number): void {
    this.entries.push(id);
    this.entries.push(cost);
  }

  pop(): number {
    this.head += 2;
    return this.entries.get(this.head - 2);
  }
}
