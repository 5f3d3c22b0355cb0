import type { Grid } from '@aoc/core';
import { boxCharacter, paintGrid, type GridBlock } from '@aoc/core/explain';
import { endsTaken, headingOutOf, isSplitter, Tile, type Heading } from './contraption';

/** By heading: the side of a tile that a beam leaves by, as `boxCharacter` numbers them. */
const EXITS = [2, 8, 4, 1];

export type Beam = readonly [cell: number, heading: Heading];

export function ahead({ stride }: Grid, [cell, heading]: Beam): number {
  return cell + [1, -1, stride, -stride][heading];
}

function headingsOut(tile: Tile, heading: Heading): Heading[] {
  if (tile === Tile.Empty) return [heading];
  if (!isSplitter(tile)) return [heading ^ (tile === Tile.Slash ? 3 : 2)];
  return [0, 1].filter((end) => endsTaken(tile, heading) & (1 << end)).map((end) => headingOutOf(tile, end));
}

/** Per cell, the sides that light crosses. The solver keeps only whether it is lit. */
function sidesCrossed(grid: Grid, entry: Beam): Uint8Array {
  const { cells } = grid;
  const sides = new Uint8Array(cells.length);
  const leftBy = new Uint8Array(cells.length);
  const pending = [entry];
  for (let beam = pending.pop(); beam; beam = pending.pop()) {
    const [, heading] = beam;
    const cell = ahead(grid, beam);
    const tile: Tile = cells[cell];
    if (tile === Tile.Outside) continue;
    sides[cell] |= EXITS[heading ^ 1];
    for (const onward of headingsOut(tile, heading)) {
      if (leftBy[cell] & EXITS[onward]) continue;
      leftBy[cell] |= EXITS[onward];
      sides[cell] |= EXITS[onward];
      pending.push([cell, onward]);
    }
  }
  return sides;
}

export function beamMap(grid: Grid, entry: Beam): GridBlock {
  const sides = sidesCrossed(grid, entry);
  const [, heading] = entry;
  const first = ahead(grid, entry);
  return {
    ...paintGrid(grid.width, grid.height, (x, y) => {
      const cell = grid.index(x, y);
      const tile: Tile = grid.cells[cell];
      if (cell === first) return ['><v^'[heading], 3];
      if (sides[cell] === 0) return [String.fromCharCode(tile), 0];
      return [boxCharacter(sides[cell]), isSplitter(tile) ? 2 : 1];
    }),
    legend: [
      { tone: 'muted', label: 'dark', symbols: './\\-|' },
      { tone: 'main', label: 'lit', symbols: '─│┼┐└' },
      { tone: 'second', label: 'lit splitter', symbols: '┬┴├┤' },
      { tone: 'good', label: 'way in', symbols: '><v^'[heading] },
    ],
    focus: [grid.x(first), grid.y(first)],
  };
}
