/** Grids and tables that may be of any size. Only as much of one is made as could be shown. */
import { times } from '../collections/lists';
import { cellText, type Cell, type GridBlock, type TableBlock } from './blocks';

export const MOST_TILES = 250_000;
const MOST_ROWS = 100_000;
const MOST_CHARACTERS = 5_000_000;

/** A tile's character, the index of its legend entry, and what else to tell when it is pointed at. */
export type Paint = readonly [character: string, entry: number, detail?: string];

/** The size of as much of a grid as can be shown. */
export function cornerOf(width: number, height: number): [across: number, down: number] {
  const across = Math.min(width, Math.floor(MOST_TILES / Math.min(height, Math.sqrt(MOST_TILES))));
  return [across, Math.min(height, Math.floor(MOST_TILES / across))];
}

/** The tiles of a grid block. Of a large grid, only the top left corner is painted. */
export function paintGrid(
  width: number,
  height: number,
  paint: (x: number, y: number) => Paint,
): Pick<GridBlock, 'kind' | 'rows' | 'marks' | 'details' | 'cutFrom'> {
  const [across, down] = cornerOf(width, height);
  const tiles = times(down, (y) => times(across, (x) => paint(x, y)));
  const hasDetails = tiles.some((row) => row.some(([, , detail]) => detail));
  return {
    kind: 'grid',
    rows: tiles.map((row) => row.map(([character]) => character).join('')),
    marks: tiles.map((row) => row.map(([, entry]) => entry).join('')),
    ...(hasDetails && { details: tiles.map((row) => row.map(([, , detail = '']) => detail)) }),
    ...((across < width || down < height) && { cutFrom: [width, height] }),
  };
}

/** The rows of a table that may be far larger than the input. Give it a generator, which may be endless. */
export function tabulate(all: Iterable<readonly Cell[]>): Pick<TableBlock, 'kind' | 'rows' | 'isCut'> {
  const rows: (readonly Cell[])[] = [];
  let characters = 0;
  for (const row of all) {
    if (rows.length === MOST_ROWS || characters > MOST_CHARACTERS)
      return { kind: 'table', rows, isCut: true };
    rows.push(row);
    for (const cell of row) characters += cellText(cell).length + 1;
  }
  return { kind: 'table', rows };
}
