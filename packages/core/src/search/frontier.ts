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
  private readonly entries: number[] = [];
  private head = 0;

  get size(): number {
    return (this.entries.length - this.head) >> 1;
  }

  get lowestPriority(): number {
    return this.size > 0 ? this.entries[this.head + 1] : Infinity;
  }

  push(id: number, cost: number): void {
    this.entries.push(id, cost);
  }

  pop(): number {
    this.head += 2;
    return this.entries[this.head - 2];
  }
}
