import { DIRECTION_NAMES, DIRECTIONS, opposite, type FlatGrid } from '@aoc/core';
import { boxCharacter, counted, GridFilm, type FilmBlock, type Paint } from '@aoc/core/explain';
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

/**
 * Moves all light one tile at a time, and gives the cells that it enters in a new way at each step. `seen` gets, per
 * cell, a bit for each heading with which light has entered it. The solver keeps only whether it is lit.
 */
function* spread({ cells, steps }: FlatGrid, entry: Beam, seen: Uint8Array): Iterable<number[]> {
  for (let front = [entry]; ;) {
    const [entered, next]: [number[], Beam[]] = [[], []];
    for (const beam of front) {
      const cell = beam.cell + steps[beam.heading];
      if (cells[cell] === Tile.Outside || seen[cell] & (1 << beam.heading)) continue;
      seen[cell] |= 1 << beam.heading;
      entered.push(cell);
      for (const heading of headingsOut(cells[cell], beam.heading)) next.push({ cell, heading });
    }
    if (entered.length === 0) return;
    yield entered;
    front = next;
  }
}

export function litCells(grid: FlatGrid, entry: Beam): Uint8Array {
  const seen = new Uint8Array(grid.cells.length);
  const isLit = new Uint8Array(grid.cells.length);
  for (const entered of spread(grid, entry, seen)) for (const cell of entered) isLit[cell] = 1;
  return isLit;
}

/** The sides of a tile that light crosses, as `boxCharacter` takes them. */
function sidesCrossed(tile: Tile, headings: readonly number[]): number {
  const sides = headings.flatMap((heading) => [opposite(heading), ...headingsOut(tile, heading)]);
  return sides.reduce((bits, side) => bits | (1 << side), 0);
}

export function beamFilm(grid: FlatGrid, entry: Beam, title: string): FilmBlock {
  const seen = new Uint8Array(grid.cells.length);
  const first = entry.cell + grid.steps[entry.heading];

  function paintOf(cell: number): Paint {
    const tile: Tile = grid.cells[cell];
    if (seen[cell] === 0) return [String.fromCharCode(tile), 0];
    const headings = DIRECTIONS.filter((heading) => seen[cell] & (1 << heading));
    const names = headings.map((heading) => DIRECTION_NAMES[heading]);
    const detail = `"${String.fromCharCode(tile)}", entered heading ${names.join(' and ')}`;
    if (cell === first) return [ARROWS[entry.heading], 3, detail];
    return [boxCharacter(sidesCrossed(tile, headings)), isSplitter(tile) ? 2 : 1, detail];
  }

  const film = new GridFilm(grid, LEGEND, ({ x, y }) => paintOf(grid.index(x, y)));
  const isLit = new Uint8Array(grid.cells.length);
  let [steps, lit] = [0, 0];
  for (const entered of spread(grid, entry, seen)) {
    for (const cell of entered) {
      film.paint(grid.pointAt(cell), paintOf(cell));
      lit += 1 - isLit[cell];
      isLit[cell] = 1;
    }
    film.show(`Step ${++steps}: ${counted(lit, 'tile')} lit`);
  }
  return film.block(title);
}
