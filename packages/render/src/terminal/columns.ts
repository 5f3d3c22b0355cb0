import { joined, padded, styled, toText, type Line } from './styled';

export const GAP = '  ';

/** One line of a table. A column of no width is left out. */
export function rowLine(
  cells: readonly Line[],
  widths: readonly number[],
  toRight: readonly boolean[],
): Line {
  const filled = cells.map((cell, column) => padded(cell, widths[column], toRight[column]));
  return joined(
    filled.filter((cell) => cell.length > 0),
    GAP,
  );
}

/** For a table that is printed row by row. `align` has an `l` or `r` for each column; a wider cell moves the rest. */
export function alignRow(cells: readonly string[], align: string, widths: readonly number[]): string {
  const toRight = [...align].map((side) => side === 'r');
  const lines = cells.map((cell) => styled(cell));
  return toText(rowLine(lines, widths, toRight), { hasColour: false });
}

/** A table whose columns are as wide as their cells. */
export function alignColumns(rows: readonly (readonly string[])[], align: string): string[] {
  const widths = [...align].map((_, column) =>
    Math.max(...rows.map((row) => styled(row[column] ?? '').length)),
  );
  return rows.map((row) => alignRow(row, align, widths));
}
