import { isEmpty, type Range } from '@aoc/core';

/** Ranges that are not empty, kept as two columns of numbers. */
export class RangeList {
  count = 0;
  private readonly starts: Float64Array;
  private readonly ends: Float64Array;

  constructor(capacity: number) {
    this.starts = new Float64Array(capacity);
    this.ends = new Float64Array(capacity);
  }

  at(index: number): Range {
    return { start: this.starts[index], end: this.ends[index] };
  }

  /** Adds a range, moved by `shift`, unless it is empty. */
  add(range: Range, shift: number): void {
    if (isEmpty(range)) return;
    this.starts[this.count] = range.start + shift;
    this.ends[this.count++] = range.end + shift;
  }

  /**
   * Sorts the ranges, and joins those that overlap or meet. Which end belongs to which start makes no
   * difference to what they cover, so each column is sorted by itself.
   */
  merge(): this {
    const starts = this.starts.subarray(0, this.count).sort();
    const ends = this.ends.subarray(0, this.count).sort();
    let merged = 0;
    for (let index = 0; index < starts.length; index++) {
      if (merged === 0 || starts[index] > ends[merged - 1]) starts[merged++] = starts[index];
      ends[merged - 1] = ends[index];
    }
    this.count = merged;
    return this;
  }
}
