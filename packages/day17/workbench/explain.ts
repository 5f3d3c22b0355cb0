import { EAST, NORTH, SOUTH, sum, times, WEST, type FlatGrid } from '@aoc/core';
import {
  defineExplainer,
  paintGrid,
  placed,
  tabulate,
  text,
  type Block,
  type Cell,
  type Paint,
  type Working,
} from '@aoc/core/explain';
import { HORIZONTAL, lossAtGoal, stateOf, VERTICAL } from '../src/city';
import { CRUCIBLE, ULTRA_CRUCIBLE, type Crucible } from '../src/crucibles';
import day from '../src/index';
import { leastLosses } from '../src/sweep';
import { routeOf, type Run } from './route';

const ARROWS = { [NORTH]: '^', [EAST]: '>', [SOUTH]: 'v', [WEST]: '<' };
const WAYS = { [NORTH]: 'up', [EAST]: 'right', [SOUTH]: 'down', [WEST]: 'left' };
const LEGEND = [
  { tone: 'plain', symbols: '', label: 'off the route (shaded by its heat loss)' },
  { tone: 'good', symbols: 'S', label: 'the start' },
  { tone: 'main', symbols: '>v', label: 'the route, going right or down' },
  { tone: 'second', symbols: '<^', label: 'the route, going left or up' },
] as const;

const goesBack = ({ direction }: Run): boolean => direction === WEST || direction === NORTH;
const describe = ({ direction, blocks }: Run): string => `${WAYS[direction]} ${blocks.length}`;

/** What to hold against another program's table. Losses past the answer are not worked out, so are not told. */
function detailAt(city: FlatGrid, losses: Int32Array, cell: number): string {
  const arrivals = [
    { loss: losses[stateOf(cell, HORIZONTAL)], way: 'from the left or right' },
    { loss: losses[stateOf(cell, VERTICAL)], way: 'from above or below' },
  ].filter(({ loss }) => loss <= lossAtGoal(city, losses));
  const least = arrivals.map(({ loss, way }) => `${loss} ${way}`).join(', ');
  return `loses ${city.cells[cell]}${least && `; least total for a run to end here: ${least}`}`;
}

function heatMap(city: FlatGrid, losses: Int32Array, route: readonly Run[]): Block {
  const runAt = new Map(
    route.flatMap((run) => run.blocks.map(({ x, y }) => [city.index(x, y), run] as const)),
  );

  function look(x: number, y: number): Paint {
    if (x === 0 && y === 0) return ['S', 1, 'loses nothing'];
    const run = runAt.get(city.index(x, y));
    const detail = detailAt(city, losses, city.index(x, y));
    return run ? [ARROWS[run.direction], goesBack(run) ? 3 : 2, detail] : [String(city.at(x, y)), 0, detail];
  }

  const painted = paintGrid(city.width, city.height, look);
  const heat = painted.marks.map((row, y) => times(row.length, (x) => city.at(x, y)).join(''));
  return { ...painted, legend: LEGEND, heat };
}

function runTable(city: FlatGrid, route: readonly Run[], firstLine: number): Block {
  function* rows(): Iterable<Cell[]> {
    let soFar = 0;
    for (const run of route) {
      const digits = run.blocks.map(({ x, y }) => city.at(x, y));
      const loss = sum(digits);
      const end = run.blocks[digits.length - 1];
      soFar += loss;
      yield [placed(run.from), describe(run), placed(end), digits.join(' + '), String(soFar), String(loss)];
    }
  }
  const columns = ['From', 'Run', 'To', 'Blocks entered', 'Total so far', 'Loss'];
  const alsoLines = route.map(({ blocks }) => [...new Set(blocks.map(({ y }) => firstLine + y))]);
  return { ...tabulate(rows()), title: 'The route, run by run', columns, alsoLines, total: 'sum' };
}

function explainRoute({ model: city, input }: Working<FlatGrid, never>, crucible: Crucible): Block[] {
  const losses = leastLosses(city, crucible);
  const route = routeOf(city, losses, crucible);
  return [
    text(
      `This is a route that loses the least heat. It goes in straight runs of ${crucible.shortest} to ${crucible.longest} blocks, the last run included. ` +
        'After each run it turns left or right. Heat is lost on entering a block, so the start is free. ' +
        'Other routes may lose just as little.',
    ),
    heatMap(city, losses, route),
    runTable(city, route, input.skippedLines + 1),
  ];
}

export default defineExplainer(day, {
  part1: (working) => explainRoute(working, CRUCIBLE),
  part2: (working) => explainRoute(working, ULTRA_CRUCIBLE),
  remark({ model }, part) {
    const crucible = part === 1 ? CRUCIBLE : ULTRA_CRUCIBLE;
    const route = routeOf(model, leastLosses(model, crucible), crucible);
    if (route.length === 0) return undefined;
    if (route.length <= 8) return `a cheapest route goes ${route.map(describe).join(', ')}`;
    return route.some(goesBack) ? 'a cheapest route goes up or left on its way' : undefined;
  },
});
