import type { Grid } from '@aoc/core';
import { counted, defineExplainer, method, paintGrid, text, type Block } from '@aoc/core/explain';
import { CRUCIBLE, ULTRA_CRUCIBLE, type Crucible } from './city';
import day, { search, type Search } from './index';
import { routeOf } from './route';

const MOST_DRAWN_BLOCKS = 250_000;
const ARROWS = { right: '>', left: '<', down: 'v', up: '^' } as const;

/** One straight run, with the cells that it enters. */
interface Leg {
  readonly from: number;
  readonly heading: keyof typeof ARROWS;
  readonly cells: readonly number[];
}

function legsOf(city: Grid, { losses }: Search, crucible: Crucible): Leg[] {
  const corners = routeOf(city, losses, crucible);
  return corners.slice(1).map((to, index): Leg => {
    const from = corners[index];
    const isAcross = city.y(from) === city.y(to);
    const step = Math.sign(to - from) * (isAcross ? 1 : city.stride);
    const [forwards, backwards] = isAcross ? (['right', 'left'] as const) : (['down', 'up'] as const);
    const cells = Array.from({ length: (to - from) / step }, (_, block) => from + (block + 1) * step);
    return { from, heading: step > 0 ? forwards : backwards, cells };
  });
}

function goesBack({ heading }: Leg): boolean {
  return heading === 'left' || heading === 'up';
}

function heatMap(city: Grid, legs: readonly Leg[]): Block {
  if (city.width * city.height > MOST_DRAWN_BLOCKS) return text('The city is too large to draw.');
  const legAt = new Map(legs.flatMap((leg) => leg.cells.map((cell) => [cell, leg] as const)));
  return {
    ...paintGrid(city.width, city.height, (x, y) => {
      if (x === 0 && y === 0) return ['S', 1];
      const leg = legAt.get(city.index(x, y));
      return leg ? [ARROWS[leg.heading], goesBack(leg) ? 3 : 2] : [String(city.at(x, y)), 0];
    }),
    heat: paintGrid(city.width, city.height, (x, y) => [String(city.at(x, y)), 0]).rows,
    legend: [
      { tone: 'muted', label: 'heat loss', symbols: '0123456789' },
      { tone: 'good', label: 'start', symbols: 'S' },
      { tone: 'main', label: 'towards the goal', symbols: '>v' },
      { tone: 'second', label: 'away from it', symbols: '<^' },
    ],
  };
}

function legTable(city: Grid, legs: readonly Leg[]): Block {
  const place = (cell: number): string => `${city.y(cell) + 1}:${city.x(cell) + 1}`;
  let soFar = 0;
  const rows = legs.map(({ from, heading, cells }, index) => {
    const digits = cells.map((cell) => city.cells[cell]);
    const loss = digits.reduce((sum, digit) => sum + digit);
    soFar += loss;
    const run = `${heading} ${cells.length}`;
    return [index + 1, place(from), run, place(cells[cells.length - 1]), digits.join(' + '), soFar, loss].map(
      String,
    );
  });
  const columns = ['Leg', 'From', 'Run', 'To', 'Blocks entered', 'So far', 'Loss'];
  return { kind: 'table', title: 'The legs, with places as row:column from 1', columns, rows, total: 'sum' };
}

function howFound({ heatLoss, swept, repaired }: Search): Block {
  const repair =
    repaired === 0 ? 'a check of the upward runs' : `a Dijkstra search of ${counted(repaired, 'state')}`;
  return swept === heatLoss
    ? method(true, `Three sweeps of the city found this loss, and ${repair} showed that none is lower.`)
    : method(false, `Three sweeps of the city got no lower than ${swept}; ${repair} found this route.`);
}

function explainRoute(city: Grid, crucible: Crucible): Block[] {
  const found = search(city, crucible);
  const legs = legsOf(city, found, crucible);
  return [
    text(
      `A cheapest route in straight legs of ${crucible.shortest} to ${crucible.longest} blocks, the last leg included. ` +
        'A block loses heat when it is entered, so the start is free. Other routes may lose just as little.',
    ),
    howFound(found),
    heatMap(city, legs),
    legTable(city, legs),
  ];
}

export default defineExplainer(day, {
  part1: ({ model }) => explainRoute(model, CRUCIBLE),
  part2: ({ model }) => explainRoute(model, ULTRA_CRUCIBLE),
  remark({ model }, part) {
    const crucible = part === 1 ? CRUCIBLE : ULTRA_CRUCIBLE;
    const legs = legsOf(model, search(model, crucible), crucible);
    if (legs.length === 0) return undefined;
    if (legs.length <= 8)
      return `a cheapest route goes ${legs.map((leg) => `${leg.heading} ${leg.cells.length}`).join(', ')}`;
    return legs.some(goesBack) ? 'a cheapest route goes up or left on its way' : undefined;
  },
});
