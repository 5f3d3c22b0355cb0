import { IntList, Scanner, type Exact, type Input, type Work } from '@aoc/core';
import type { Side } from '../index';
import { extrapolate, valuesNeeded } from './polynomial';

/** A history that may be too long for an array. It keeps where its values stand, and reads them on demand. */
export class LongHistory {
  private readonly input: Input;
  private readonly offsets = new IntList();

  /** Reads from the offset `start` to the end of its line. */
  constructor(scan: Scanner, start: number, readValue: (scan: Scanner) => Exact) {
    this.input = scan.input;
    for (scan.at = start; !scan.atLineEnd(); readValue(scan)) this.offsets.push(scan.at);
  }

  get length(): number {
    return this.offsets.length;
  }

  at(index: number): Exact {
    const scan = new Scanner(this.input);
    scan.at = this.offsets.get(index);
    return scan.longInteger();
  }

  extrapolate(side: Side, work: Work): bigint {
    const count = valuesNeeded(this.length, (index) => Number(this.at(index)), work);
    return extrapolate(
      count,
      (distance) => this.at(side === 'next' ? this.length - 1 - distance : distance),
      work,
    );
  }
}
