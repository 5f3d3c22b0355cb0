import { count, range, type FlatGrid, type Input } from '@aoc/core';
import { defineExplainer, recordLines, tabulate, text, type Block } from '@aoc/core/explain';
import day from '../src/index';
import { Tile } from '../src/platform';
import { cycleRemark, cycleSummary, loadPlots, loadTables } from './explain-rounds';
import { rollingNorth, spinning } from './films';
import { historyOf, tiltedNorth } from './history';

function loadByRow(platform: FlatGrid, input: Input): Block {
  function* rows(): Iterable<string[]> {
    for (let y = 0; y < platform.height; y++) {
      const rocks = count(range(0, platform.width), (x) => platform.at(x, y) === Tile.Round);
      const weight = platform.height - y;
      yield [y + 1, rocks, weight, rocks * weight].map(String);
    }
  }
  return {
    ...tabulate(rows()),
    title: 'The load at the end, from the top row down',
    columns: ['Row', 'Round rocks', 'Each weighs', 'Load'],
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
      rollingNorth(model),
      loadByRow(tilted, input),
    ];
  },
  part2({ model, input, params: { cycles }, work }) {
    if (cycles === 0n)
      return [
        text('With no rounds, the rocks are weighed as they lie.'),
        spinning(model, model, cycles),
        loadByRow(model, input),
      ];
    const history = historyOf(model, cycles, work);
    return [
      text(
        'A round (a spin cycle) tilts north, west, south and east, and the rocks are weighed as they then lie. ' +
          'Round 0 is the platform as given.',
      ),
      spinning(model, history.last, cycles),
      ...cycleSummary(history, cycles),
      ...loadPlots(history),
      ...loadTables(history, cycles),
      loadByRow(history.last, input),
    ];
  },
  remark({ model, params: { cycles }, work }, part) {
    if (part === 2) return cycleRemark(historyOf(model, cycles, work));
    const { cells, stride } = tiltedNorth(model);
    const liesUnder = (above: Tile): boolean =>
      cells.some((cell, at) => cell === Tile.Round && model.y(at) > 0 && cells[at - stride] === above);
    if (liesUnder(Tile.Round)) return 'a round rock comes to rest against another';
    return liesUnder(Tile.Fixed) ? 'a round rock comes to rest against a fixed one' : undefined;
  },
});
