import { NoAnswer } from '@aoc/core';

export type Step = 'loading' | 'parsing' | 'part 1' | 'part 2' | 'finishing' | 'explaining' | 'generating';

/** The time that `each` step may take, or `all` the steps that it is given to, together. */
export class TimeLimit {
  private spentMs = 0;

  constructor(
    readonly seconds: number,
    private readonly scope: 'each' | 'all',
  ) {}

  get leftMs(): number {
    return this.seconds * 1000 - this.spentMs;
  }

  spend(ms: number): void {
    if (this.scope === 'all') this.spentMs += ms;
  }
}

/** A step could not go on, for lack of something. */
export class CutOff extends NoAnswer {
  constructor(
    readonly lack: 'time' | 'stack' | 'memory' | 'keyboard',
    message: string,
    /** How long it had run. */
    readonly ms: number,
  ) {
    super('limit', message);
  }
}
