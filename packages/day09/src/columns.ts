import { add, type Exact } from '@aoc/core';
import { valueAt, type Report } from './report';

/** The exact sums, column by column, of rows of one length. */
export class ColumnSums {
  private readonly small: Float64Array;
  /** What would have taken a double past the safe integers. */
  private readonly spilled: Exact[];

  constructor(length: number) {
    this.small = new Float64Array(length);
    this.spilled = new Array<Exact>(length).fill(0);
  }

  addRow(report: Report, row: number): void {
    const { small, spilled } = this;
    const { values } = report;
    const safe = Number.MAX_SAFE_INTEGER;
    const least = -safe;
    for (let column = 0, length = small.length, at = report.starts[row]; column < length; column++, at++) {
      const value = values[at];
      const sum = small[column] + value;
      if (value <= safe && sum <= safe && sum >= least) small[column] = sum;
      else spilled[column] = add(spilled[column], valueAt(report, at));
    }
  }

  total(column: number): Exact {
    return add(this.small[column], this.spilled[column]);
  }
}
