/** Ways to make a grid smaller. */
import { transpose } from '../collections/lists';
import { stretches, type Lines, type Move } from './moves';

export function gridSize(rows: Lines): string {
  return `${rows[0].length} x ${rows.length}`;
}

export function isSquare(rows: Lines): boolean {
  return rows.every((row) => row.length === rows.length);
}

export function transposed(rows: Lines): Lines {
  return transpose(rows).map((column) => column.join(''));
}

/** For a square grid: square windows of it, the small ones first. */
export const cropSquare: Move = function* (rows) {
  const side = rows.length;
  for (const size of new Set([Math.ceil(side / 2), Math.ceil((side * 3) / 4), side - 1])) {
    if (size < 1 || size >= side) continue;
    const offsets = new Set([0, side - size, (side - size) >> 1]);
    for (const y of offsets) {
      for (const x of offsets) yield rows.slice(y, y + size).map((row) => row.slice(x, x + size));
    }
  }
};

/** For a square grid: without a band of rows and as many columns. */
export const dropRowsAndColumns: Move = function* (rows) {
  const bands = [...stretches(rows.length)].filter(([start, end]) => end - start < rows.length);
  const without = (
    [top, bottom]: readonly [number, number],
    [left, right]: readonly [number, number],
  ): Lines =>
    rows.filter((_, y) => y < top || y >= bottom).map((row) => row.slice(0, left) + row.slice(right));
  for (const band of bands) yield without(band, band);
  // Every pairing is too many tries for a large grid.
  if (rows.length > 16) return;
  for (const across of bands) {
    for (const down of bands)
      if (across !== down && across[1] - across[0] === down[1] - down[0]) yield without(across, down);
  }
};

/** A move that turns stretches of a grid's cells into `blank`, all but those in `keep`. The size stays. */
export function clearCells(blank: string, keep = ''): Move {
  return function* (rows) {
    const cells = [...rows.join('\n')];
    const filled = [...cells.keys()].filter((at) => !`${blank}${keep}\n`.includes(cells[at]));
    for (const [start, end] of stretches(filled.length)) {
      const cleared = cells.slice();
      for (const at of filled.slice(start, end)) cleared[at] = blank;
      yield cleared.join('').split('\n');
    }
  };
}
