import { times, type FlatGrid, type Input } from '@aoc/core';
import { defineExplainer, paintGrid, recordLines, text, type Block } from '@aoc/core/explain';
import day from '../src/index';
import { rocksInRow, Tile, TILES } from '../src/platform';
import { cycleRemark, cycleSummary, loadPlots, loadTables } from './explain-rounds';
import { historyOf, tiltedNorth } from './history';

const MOST_DRAWN_CELLS = 250_000;
const LEGEND = [
  { symbols: 'O', tone: 'main', label: 'round rock' },
  { symbols: '#', tone: 'second', label: 'fixed rock' },
  { symbols: '.', tone: 'muted', label: 'empty' },
] as const;

function drawing(platform: FlatGrid, title: string): Block {
  const { width, height } = platform;
  if (width * height > MOST_DRAWN_CELLS) return text(`${title} is too large to draw.`);
  const rows = times(height, (y) => times(width, (x) => TILES[platform.at(x, y)]));
  return {
    ...paintGrid(width, height, (x, y) => [
      rows[y][x],
      LEGEND.findIndex(({ symbols }) => symbols === rows[y][x]),
    ]),
    title,
    legend: LEGEND,
    details: rows.map((row, y) => row.map((tile) => (tile === 'O' ? `load ${height - y}` : ''))),
  };
}

function loadByRow(platform: FlatGrid, input: Input): Block {
  return {
    kind: 'table',
    title: 'Its load, from the top row down',
    columns: ['Row', 'Round rocks', 'Each weighs', 'Load'],
    rows: times(platform.height, (y) => {
      const [rocks, weight] = [rocksInRow(platform, y), platform.height - y];
      return [y + 1, rocks, weight, rocks * weight].map(String);
    }),
    lines: recordLines(input),
    total: 'sum',
  };
}

export default defineExplainer(day, {
  part1({ model, input }) {
    const tilted = tiltedNorth(model);
    return [
      text(
        'Each round rock rolls north until it meets the edge or another rock. ' +
          `It then weighs 1 in the bottom row, and ${model.height} in the top one.`,
      ),
      drawing(tilted, 'The platform tilted north'),
      loadByRow(tilted, input),
    ];
  },
  part2({ model, input, params: { cycles, work } }) {
    if (cycles === 0n)
      return [
        text('With no rounds, the rocks are weighed as they lie.'),
        drawing(model, 'The platform as given'),
        loadByRow(model, input),
      ];
    const history = historyOf(model, cycles, work);
    return [
      text(
        'A round (a spin cycle) tilts north, west, south and east, and the rocks are weighed as they then lie. ' +
          'Round 0 is the platform as given.',
      ),
      ...(cycles > 1n ? [drawing(history.first, 'The platform after round 1')] : []),
      ...cycleSummary(history, cycles),
      ...loadPlots(history),
      ...loadTables(history, cycles),
      drawing(history.last, `The platform after round ${cycles}`),
      loadByRow(history.last, input),
    ];
  },
  remark({ model, params: { cycles, work } }, part) {
    if (part === 2) return cycleRemark(historyOf(model, cycles, work));
    const { cells, stride } = tiltedNorth(model);
    const liesUnder = (above: Tile): boolean =>
      cells.some((cell, at) => cell === Tile.Round && model.y(at) > 0 && cells[at - stride] === above);
    if (liesUnder(Tile.Round)) return 'a round rock comes to rest against another';
    return liesUnder(Tile.Fixed) ? 'a round rock comes to rest against a fixed one' : undefined;
  },
});
