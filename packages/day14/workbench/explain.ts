import type { Grid } from '@aoc/core';
import { defineExplainer, paintGrid, text, type Block } from '@aoc/core/explain';
import { cycleRemark, cycleSummary, loadPlots, loadTables } from './explain-rounds';
import { historyOf, tiltedNorth } from './history';
import day from './index';
import { Cell } from './platform';

const MOST_DRAWN_CELLS = 250_000;
/** By `Cell`. */
const SYMBOLS = '#.O';

function drawing(grid: Grid, title: string): Block {
  if (grid.width * grid.height > MOST_DRAWN_CELLS) return text('The platform is too large to draw.');
  return {
    ...paintGrid(grid.width, grid.height, (x, y) => {
      const symbol = String.fromCharCode(grid.at(x, y));
      return [symbol, SYMBOLS.indexOf(symbol)];
    }),
    title,
    legend: [
      { symbols: '#', tone: 'plain', label: 'fixed rock' },
      { symbols: '.', tone: 'muted', label: '' },
      { symbols: 'O', tone: 'main', label: 'round rock' },
    ],
  };
}

function loadByRow(grid: Grid): Block {
  const rows = Array.from({ length: grid.height }, (_, y) => {
    let rocks = 0;
    for (let x = 0; x < grid.width; x++) if (grid.at(x, y) === Cell.Round) rocks++;
    return [y + 1, rocks, grid.height - y, rocks * (grid.height - y)].map(String);
  });
  const columns = ['Row', 'Round rocks', 'Each weighs', 'Load'];
  return { kind: 'table', title: 'Its load, from the top row down', columns, rows, total: 'sum' };
}

export default defineExplainer(day, {
  part1({ model }) {
    const tilted = tiltedNorth(model);
    return [
      text(
        'Each round rock rolls north until it meets the edge or another rock. ' +
          `It then weighs 1 in the bottom row, and ${model.height} in the top one.`,
      ),
      drawing(tilted, 'The platform tilted north'),
      loadByRow(tilted),
    ];
  },
  part2({ model, params: { cycles, work } }) {
    if (cycles === 0n)
      return [
        text('With no rounds, the rocks are weighed as they lie.'),
        drawing(model, 'The platform as given'),
        loadByRow(model),
      ];
    const history = historyOf(model, cycles, work);
    return [
      text(
        'A round tilts north, west, south and east, and the rocks are weighed as they then lie. ' +
          'Round 0 is the platform as given.',
      ),
      ...cycleSummary(history, cycles),
      ...loadPlots(history),
      ...loadTables(history, cycles),
      drawing(history.last, `The platform after round ${cycles}`),
      loadByRow(history.last),
    ];
  },
  remark({ model, params: { cycles, work } }, part) {
    if (part === 2) return cycleRemark(historyOf(model, cycles, work));
    const { cells, stride } = tiltedNorth(model);
    const liesUnder = (above: Cell): boolean =>
      cells.some((cell, at) => cell === Cell.Round && model.y(at) > 0 && cells[at - stride] === above);
    if (liesUnder(Cell.Round)) return 'a round rock comes to rest against another';
    return liesUnder(Cell.Fixed) ? 'a round rock comes to rest against a fixed one' : undefined;
  },
});
