import { point, times, type FlatGrid, type Point } from '@aoc/core';
import {
  counted,
  defineExplainer,
  placed,
  recordLines,
  text,
  toned,
  type Block,
  type Cell,
  type Working,
} from '@aoc/core/explain';
import { bestEntry } from '../src/best-entry';
import { countEntries, entryAt, Tile } from '../src/contraption';
import day, { tilesLit } from '../src/index';
import { beamMap, headingsIn } from './beam-map';

const MOST_DRAWN_TILES = 250_000;
/** The table of entries floods the grid once for each, so it stops at this many tiles in all. */
const MOST_FLOODED_TILES = 20_000_000;
/** By the beam's heading. */
const EDGES = ['bottom', 'left', 'top', 'right'];

const edgeOf = (grid: FlatGrid, entry: number): string => EDGES[entryAt(grid, entry).heading];

function firstTile(grid: FlatGrid, entry: number): Point {
  const { cell, heading } = entryAt(grid, entry);
  return grid.pointAt(cell + grid.steps[heading]);
}

function entryName(grid: FlatGrid, entry: number): string {
  const { x, y } = firstTile(grid, entry);
  return `${entry < 2 * grid.height ? `row ${y + 1}` : `column ${x + 1}`} from the ${edgeOf(grid, entry)}`;
}

function drawing(grid: FlatGrid, entry: number): Block {
  if (grid.width * grid.height > MOST_DRAWN_TILES) return text('The grid is too large to draw.');
  return { ...beamMap(grid, entryAt(grid, entry)), title: `The beam into ${entryName(grid, entry)}` };
}

function litByRow({ model: grid, input }: Working<FlatGrid, 'work'>): Block {
  const seen = headingsIn(grid, entryAt(grid, 0));
  const rows = times(grid.height, (y): Cell[] => {
    const lit = times(grid.width, (x) => x).filter((x) => seen[grid.index(x, y)] !== 0);
    const ends = [lit.at(0), lit.at(-1)].map((x) => (x === undefined ? '' : placed(point(x, y))));
    return [String(y + 1), ...ends, String(lit.length)];
  });
  const columns = ['Row', 'First lit tile', 'Last lit tile', 'Tiles lit'];
  return { kind: 'table', columns, rows, lines: recordLines(input), total: 'sum' };
}

function litByEntry(grid: FlatGrid, best: number): Block[] {
  const affordable = Math.floor(MOST_FLOODED_TILES / grid.cells.length);
  const entries = times(Math.min(countEntries(grid), affordable), (entry) => entry);
  if (best >= entries.length) entries.push(best);
  const table: Block = {
    kind: 'table',
    title: 'Tiles lit from each entry',
    columns: ['First tile', 'From the', 'Tiles lit'],
    rows: entries.map((entry) => [
      placed(firstTile(grid, entry)),
      edgeOf(grid, entry),
      toned(tilesLit(grid, entry), entry === best ? 'good' : 'plain'),
    ]),
    total: 'max',
  };
  const missing = countEntries(grid) - entries.length;
  if (missing === 0) return [table];
  return [table, text(`The grid is large, so the table leaves out ${counted(missing, 'entry', 'entries')}.`)];
}

export default defineExplainer(day, {
  part1: (working) => [
    text(
      'The beam enters the top left tile from the left, and that tile already acts on it. A mirror turns it. ' +
        'A splitter hit on its flat side sends it out of both ends, and one hit on an end lets it pass. ' +
        'A tile is lit (energized) if any beam crosses it, and counts once. Rows and columns count from 1.',
    ),
    drawing(working.model, 0),
    litByRow(working),
  ],
  part2({ model, params }) {
    const { entry } = bestEntry(model, params.work);
    return [
      text(
        `There are ${countEntries(model)} ways in, two of them at each corner, and each starts with every tile dark. ` +
          `None lights more than the one into ${entryName(model, entry)}.`,
      ),
      drawing(model, entry),
      ...litByEntry(model, entry),
    ];
  },
  remark({ model, params }, part) {
    if (part === 2) return `the best beam enters ${entryName(model, bestEntry(model, params.work).entry)}`;
    const first: Tile = model.at(0, 0);
    return first === Tile.Empty || first === Tile.Dash ? undefined : 'the very first tile turns the beam';
  },
});
