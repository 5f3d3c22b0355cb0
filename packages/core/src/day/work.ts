import { NoAnswer } from './errors';

/** What a day declares if an input of the puzzle's size can keep it busy for long. */
export interface Budget {
  /** As many as take about ten seconds. `--set work=…` gives another number. */
  readonly steps: number;
  /** Completes "the work limit was reached while …". */
  readonly task: string;
}

/**
 * Counts a search's steps, so that giving up never depends on the clock. Each part of a day that declares a
 * budget is handed one. `new Work()` has no limit.
 */
export class Work {
  private left: number;

  constructor(
    private readonly limit: bigint | number = Infinity,
    private readonly task = 'searching',
  ) {
    this.left = Number(limit);
  }

  get remaining(): number {
    return this.left;
  }

  spend(steps: number): void {
    this.left -= steps;
    if (this.left < 0) {
      throw new NoAnswer('limit', `the work limit (work=${this.limit}) was reached while ${this.task}`);
    }
  }
}
