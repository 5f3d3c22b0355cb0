import type { Parameter } from './day';
import { NoAnswer } from './errors';

/** The `work` parameter. A day chooses `steps` so that they take about ten seconds. */
export function workParameter(steps: number): Parameter {
  return { default: BigInt(steps), min: 0n, about: 'steps a part may take before it gives up' };
}

/**
 * Counts a search's steps, so that giving up never depends on the clock.
 * @example const work = new Work(params.work, 'walking the maze'); // then work.spend(1) at each step
 */
export class Work {
  private left: number;

  /** `task` completes "the work limit was reached while …". */
  constructor(
    private readonly limit: bigint,
    private readonly task: string,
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
