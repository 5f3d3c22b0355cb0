import type { Module } from '../circuit';

/** The two things that a module can change: whether it is on, and what conjunctions remember of it. */
export enum Bit {
  IsOn = 1,
  SentHigh = 2,
}

/** How the state of a circuit differs from what it was at some moment. To see a repeat then takes no time. */
export class Changes {
  private readonly flipped = new Map<Module, number>();
  private differences = 0;

  get areNone(): boolean {
    return this.differences === 0;
  }

  flip(module: Module, bit: Bit): void {
    const bits = (this.flipped.get(module) ?? 0) ^ bit;
    this.flipped.set(module, bits);
    this.differences += bits & bit ? 1 : -1;
  }
}
