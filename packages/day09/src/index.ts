/**
 * Day 9: Mirage Maintenance.
 *
 * The table of differences need not be built. Extending it sets the n-th difference of n + 1 values
 * to zero, and that difference is a sum with binomial weights. For a row `a b c`:
 *
 *     next = 3c - 3b + a          previous = 3a - 3b + c
 *
 * The weights depend only on the length. So rows of one length are added up column by column,
 * and only their sum is extended.
 */
import { defineDay, Sum, Work, workParameter, type Exact } from '@aoc/core';
import { ColumnSums } from './columns';
import { extrapolate, extrapolationCost, valuesNeeded } from './polynomial';
import { parseReport, valueAt, type Report } from './report';

/** Longer rows are extended one by one, which bounds the memory for column sums. */
const LONGEST_SUMMED = 1024;

export type Side = 'next' | 'previous';

/** The value on one side of a single row. */
export function extendRow(report: Report, row: number, side: Side, work: Work): bigint {
  const start = report.starts[row];
  const end = report.starts[row + 1];
  const count = valuesNeeded(report.values.subarray(start, end), work);
  work.spend(extrapolationCost(count));
  return extrapolate(count, (distance) =>
    valueAt(report, side === 'next' ? end - 1 - distance : start + distance),
  );
}

function sumOfExtensions(report: Report, side: Side, limit: bigint): Exact {
  const work = new Work(limit, `extending rows of over ${LONGEST_SUMMED} values`);
  const total = new Sum();
  const columnsByLength = new Map<number, ColumnSums>();
  for (let row = 0; row < report.rowCount; row++) {
    const length = report.starts[row + 1] - report.starts[row];
    if (length > LONGEST_SUMMED) {
      total.addExact(extendRow(report, row, side, work));
      continue;
    }
    let columns = columnsByLength.get(length);
    if (!columns) columnsByLength.set(length, (columns = new ColumnSums(length)));
    columns.addRow(report, row);
  }
  for (const [length, columns] of columnsByLength) {
    total.addExact(
      extrapolate(length, (distance) => columns.total(side === 'next' ? length - 1 - distance : distance)),
    );
  }
  return total.total;
}

export default defineDay({
  day: 9,
  title: 'Mirage Maintenance',
  params: { work: workParameter(3_000_000_000) },
  parse: parseReport,
  part1: (report, { work }) => sumOfExtensions(report, 'next', work),
  part2: (report, { work }) => sumOfExtensions(report, 'previous', work),
});
