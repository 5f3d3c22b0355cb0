import { DIRECTION_NAMES, DIRECTIONS, opposite, type FlatGrid } from '@aoc/core';
import { boxCharacter, paintGrid, type GridBlock } from '@aoc/core/explain';
import { endOf, isMirror, reflected, Tile, type Beam } from '../src/contraption';

const ARROWS = '^>v<';
const LEGEND = [
  { tone: 'muted', label: 'a dark tile' },
  { tone: 'main', label: 'a lit tile or mirror' },
  { tone: 'second', label: 'a lit splitter' },
  { tone: 'good', label: 'the first tile, with the way that the beam enters it' },
] as const;

const isSplitter = (tile: Tile): boolean => tile === Tile.Dash || tile === Tile.Bar;

function headingsOut(tile: Tile, heading: number): number[] {
  if (isMirror(tile)) return [reflected(heading, tile)];
  if (!isSplitter(tile)) return [heading];
  const ends: number[] = [endOf(tile), opposite(endOf(tile))];
  return ends.includes(heading) ? [heading] : ends;
}

/** Per cell, a bit for each heading with which light enters it. The solver keeps only whether it is lit. */
export function headingsIn({ cells, steps }: FlatGrid, entry: Beam): Uint8Array {
  const seen = new Uint8Array(cells.length);
  const pending = [entry];
  for (let beam; (beam = pending.pop());) {
    const cell = beam.cell + steps[beam.heading];
    if (cells[cell] === Tile.Outside || seen[cell] & (1 << beam.heading)) continue;
    seen[cell] |= 1 << beam.heading;
    for (const heading of headingsOut(cells[cell], beam.heading)) pending.push({ cell, heading });
  }
  return seen;
}

/** The sides of a tile that light crosses, as `boxCharacter` takes them. */
function sidesCrossed(tile: Tile, headings: readonly number[]): number {
  const sides = headings.flatMap((heading) => [opposite(heading), ...headingsOut(tile, heading)]);
  return sides.reduce((bits, side) => bits | (1 << side), 0);
}

export function beamMap(grid: FlatGrid, entry: Beam): GridBlock {
  const seen = headingsIn(grid, entry);
  const first = entry.cell + grid.steps[entry.heading];
  const headingsAt = (cell: number): number[] => DIRECTIONS.filter((heading) => seen[cell] & (1 << heading));
  const drawn = LEGEND.map(() => new Set<string>());

  function look(cell: number): [character: string, entry: number] {
    const tile: Tile = grid.cells[cell];
    if (cell === first) return [ARROWS[entry.heading], 3];
    if (seen[cell] === 0) return [String.fromCharCode(tile), 0];
    return [boxCharacter(sidesCrossed(tile, headingsAt(cell))), isSplitter(tile) ? 2 : 1];
  }

  function detail(cell: number): string {
    const headings = headingsAt(cell).map((heading) => DIRECTION_NAMES[heading]);
    if (headings.length === 0) return '';
    return `"${String.fromCharCode(grid.cells[cell])}", entered heading ${headings.join(' and ')}`;
  }

  return {
    ...paintGrid(grid.width, grid.height, (x, y) => {
      const [character, kind] = look(grid.index(x, y));
      drawn[kind].add(character);
      return [character, kind, detail(grid.index(x, y))];
    }),
    legend: LEGEND.map((kind, index) => ({ ...kind, symbols: [...drawn[index]].sort().join('') })),
    focus: [grid.x(first), grid.y(first)],
  };
}
