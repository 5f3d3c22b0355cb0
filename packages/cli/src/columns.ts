/** Lines of cells as aligned text. `align` has an `l` or `r` for each column; an empty column is left out. */
export function alignColumns(rows: readonly (readonly string[])[], align: string): string[] {
  const widths = [...align].map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const pad = (cell: string, column: number): string =>
    align[column] === 'r' ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) =>
    row
      .map(pad)
      .filter((_, column) => widths[column] > 0)
      .join('  ')
      .trimEnd(),
  );
}
