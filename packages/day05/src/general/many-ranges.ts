import { add, range, type Exact, type Range } from '@aoc/core';

/** Values can reach almost 2^54. Less this much, they all lie within ±2^53, where doubles are exact. */
const BIAS = Number.MAX_SAFE_INTEGER;

const packed = (value: Exact): number =>
  typeof value === 'number' ? value - BIAS : Number(add(value, -BIAS));

/** More ranges than fit the engine's heap as records, kept as two columns of numbers. */
export class ManyRanges {
  private length = 0;
  private starts: Float64Array = new Float64Array(1);
  private ends: Float64Array = new Float64Array(1);

  constructor(ranges: Iterable<Range<Exact>>) {
    for (const one of ranges) this.push(one);
  }

  push({ start, end }: Range<Exact>): void {
    if (this.length === this.starts.length) [this.starts, this.ends] = [this.starts, this.ends].map(doubled);
    this.starts[this.length] = packed(start);
    this.ends[this.length++] = packed(end);
  }

  /** Which end belongs to which start makes no difference to what they cover, so each column is sorted by itself. */
  *merged(): Iterable<Range<Exact>> {
    const [starts, ends] = [this.starts, this.ends].map((column) => column.subarray(0, this.length).sort());
    for (let first = 0, last = 0; first < this.length; first = ++last) {
      while (last + 1 < this.length && starts[last + 1] <= ends[last]) last++;
      yield range(add(starts[first], BIAS), add(ends[last], BIAS));
    }
  }
}

function doubled(column: Float64Array): Float64Array {
  const longer = new Float64Array(2 * column.length);
  longer.set(column);
  return longer;
}
