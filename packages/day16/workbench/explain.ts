import { Work, type Grid } from '@aoc/core';
import { counted, defineExplainer, text, toned, type Block, type Cell } from '@aoc/core/explain';
import { ahead, beamMap, type Beam } from './beam-map';
import { Heading, Tile } from './contraption';
import { flood } from './flood';
import day from './index';
import { survey } from './survey';

const MOST_DRAWN_TILES = 250_000;
/** The table of entries floods the grid once for each, so it stops at this many tiles in all. */
const MOST_FLOODED_TILES = 20_000_000;
const HEADINGS = [Heading.Right, Heading.Left, Heading.Down, Heading.Up];
/** By heading. */
const EDGES = ['left', 'right', 'top', 'bottom'];

/** A way in: the heading, and the row or column from 0. */
interface Entry {
  readonly heading: Heading;
  readonly line: number;
}

const TOP_LEFT: Entry = { heading: Heading.Right, line: 0 };

function beamOf(grid: Grid, { heading, line }: Entry): Beam {
  const outside = [-1, grid.width, -1, grid.height][heading];
  return [heading < Heading.Down ? grid.index(outside, line) : grid.index(line, outside), heading];
}

function bestEntry(grid: Grid, work: bigint): Entry {
  const { legs, best } = survey(grid, new Work(work, 'following the beam from every edge tile'));
  const heading: Heading = legs.headings[best];
  const first = ahead(grid, [legs.origins[best], heading]);
  return { heading, line: heading < Heading.Down ? grid.y(first) : grid.x(first) };
}

function entryName({ heading, line }: Entry): string {
  return `${heading < Heading.Down ? 'row' : 'column'} ${line + 1} from the ${EDGES[heading]}`;
}

function drawing(grid: Grid, entry: Entry): Block {
  if (grid.width * grid.height > MOST_DRAWN_TILES) return text('The grid is too large to draw.');
  return { ...beamMap(grid, beamOf(grid, entry)), title: `The beam into ${entryName(entry)}` };
}

function litByRow(grid: Grid): Block {
  const { lit } = flood(grid, ...beamOf(grid, TOP_LEFT));
  const rows = Array.from({ length: grid.height }, (_, y) => {
    const columns: number[] = [];
    for (let x = 0; x < grid.width; x++) if (lit[grid.index(x, y)] !== 0) columns.push(x + 1);
    return [y + 1, columns[0] ?? '', columns.at(-1) ?? '', columns.length].map(String);
  });
  return { kind: 'table', columns: ['Row', 'First lit column', 'Last', 'Tiles lit'], rows, total: 'sum' };
}

function litByEntry(grid: Grid, best: Entry): Block[] {
  const allLines = Math.max(grid.width, grid.height);
  const affordable = Math.floor(MOST_FLOODED_TILES / (HEADINGS.length * grid.cells.length));
  const lines = Array.from({ length: Math.min(allLines, affordable) }, (_, line) => line);
  if (best.line >= lines.length) lines.push(best.line);

  const rows = lines.map((line): Cell[] => {
    const counts = HEADINGS.map((heading) =>
      line < (heading < Heading.Down ? grid.height : grid.width)
        ? flood(grid, ...beamOf(grid, { heading, line })).count
        : 0,
    );
    const cells = HEADINGS.map((heading) => {
      const isBest = line === best.line && heading === best.heading;
      return counts[heading] === 0 ? '' : toned(counts[heading], isBest ? 'good' : 'plain');
    });
    return [String(line + 1), ...cells, String(Math.max(...counts))];
  });
  const columns = ['Row or column', ...EDGES.map((edge) => `From ${edge}`), 'Most'];
  const table: Block = { kind: 'table', title: 'Tiles lit from each entry', columns, rows, total: 'max' };
  if (lines.length === allLines) return [table];
  return [
    table,
    text(`The grid is large, so the table leaves out ${counted(allLines - lines.length, 'line')}.`),
  ];
}

export default defineExplainer(day, {
  part1: ({ model }) => [
    text(
      'A mirror turns the beam, and a splitter hit on its flat side sends it out of both ends. ' +
        'A tile counts once, however often light crosses it. Rows and columns count from 1.',
    ),
    drawing(model, TOP_LEFT),
    litByRow(model),
  ],
  part2({ model, params }) {
    const best = bestEntry(model, params.work);
    return [
      text(
        `There are ${2 * (model.width + model.height)} ways in, two of them at each corner. ` +
          `None lights more than the one into ${entryName(best)}.`,
      ),
      drawing(model, best),
      ...litByEntry(model, best),
    ];
  },
  remark({ model, params }, part) {
    if (part === 2) return `the best beam enters ${entryName(bestEntry(model, params.work))}`;
    const first: Tile = model.at(0, 0);
    return first === Tile.Empty || first === Tile.Dash ? undefined : 'the very first tile turns the beam';
  },
});
