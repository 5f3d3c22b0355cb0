/** Wording and arithmetic that the terminal and the page share. */
import {
  cellText,
  toned,
  type Fold,
  type LegendEntry,
  type MethodBlock,
  type Position,
  type RangesBlock,
  type TableBlock,
} from '@aoc/core/explain';
import type { Explanation, PartExplanation } from '@aoc/core/explanation';
import { HOME_YEAR } from '@aoc/core/year';

export const FOLD_NAMES: Readonly<Record<Fold, string>> = {
  sum: 'Sum',
  product: 'Product',
  min: 'Least',
  max: 'Most',
  lcm: 'LCM',
};

export function heading({ year, day, title }: Explanation): string {
  return `${year === HOME_YEAR ? 'Day' : `${year}, day`} ${day}${title && `: ${title}`}`;
}

export function paramsLine({ params }: Explanation): string {
  return Object.entries(params)
    .map(([name, value]) => `${name}=${value}`)
    .join(' ');
}

export function verdict({ answer, reason }: PartExplanation): string {
  if (answer === null) return `no answer: ${reason?.message}`;
  return answer.includes('\n') ? 'a picture, which aoc solve prints' : answer;
}

export function methodLabel({ shortcut }: MethodBlock): string {
  return shortcut ? 'Shortcut' : 'General method';
}

export function numericColumns({ columns, rows }: TableBlock): boolean[] {
  return columns.map((_, column) =>
    rows.every((row) => /^([-+]?\d+(\.\d+)?|-|)$/.test(cellText(row[column]))),
  );
}

/** The table with each row's line in the input as its first column, if it has those. */
export function withLineColumn(table: TableBlock): TableBlock {
  const { lines, columns, rows } = table;
  if (!lines || columns.includes('Line')) return table;
  return {
    ...table,
    columns: ['Line', ...columns],
    rows: rows.map((row, index) => [toned(lines[index] ?? '', 'muted'), ...row]),
  };
}

export function listedOnce<T extends LegendEntry>(legend: readonly T[]): T[] {
  return [
    ...new Map(legend.filter(({ label }) => label !== '').map((entry) => [entry.label, entry])).values(),
  ];
}

export interface Extent {
  readonly min: number;
  readonly max: number;
  /** Never 0, so that it can divide. */
  readonly span: number;
}

function extentOf(values: readonly number[]): Extent {
  const min = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
  const max = values.reduce((a, b) => Math.max(a, b), min);
  return { min, max, span: max - min || 1 };
}

export function extentsOf(points: readonly Position[]): [x: Extent, y: Extent] {
  return [extentOf(points.map(([x]) => x)), extentOf(points.map(([, y]) => y))];
}

export function extentOfLanes({ lanes }: RangesBlock): Extent {
  return extentOf(lanes.flatMap(({ ranges }) => ranges.flatMap(({ start, end }) => [start, end])));
}

/** A short label for an axis. It places a drawing, and is never an answer. */
export function tickLabel(value: number): string {
  if (Math.abs(value) >= 1e7) return value.toExponential(2).replace(/\.?0*e\+/, 'e');
  return String(Number.isInteger(value) ? value : Number(value.toFixed(2)));
}
