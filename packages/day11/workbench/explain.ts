import { Grid, sumOf, times, ValueMap, type Point } from '@aoc/core';
import { counted, defineExplainer, paintGrid, placed, text } from '@aoc/core/explain';
import type { Block, Cell, Working } from '@aoc/core/explain';
import day, { distancesAlong, type Image } from '../src/index';

type Solved = Working<Image, 'expansion'>;

/** A list of the galaxies visits every pair. */
const MOST_GALAXIES_LISTED = 1000;

const gap = (a: bigint, b: bigint): bigint => (a < b ? b - a : a - b);

/** How many times, over all pairs, a way crosses an empty line of this axis. */
function crossings(lines: Int32Array, galaxies: number): bigint {
  return BigInt(distancesAlong(lines, galaxies, 2)) - BigInt(distancesAlong(lines, galaxies, 1));
}

/** Where each line begins after the expansion, counted from 1. */
function expanded(lines: Int32Array, expansion: bigint): bigint[] {
  const places = [1n];
  for (const [line, count] of lines.entries()) places.push(places[line] + (count === 0 ? expansion : 1n));
  return places;
}

function picture({ columns, rows }: Image, grid: Grid, numbers: ValueMap<Point, number>): Block {
  const painted = paintGrid(grid.width, grid.height, (x, y) => {
    if (grid.get({ x, y }) === '#') return ['#', 0];
    if (rows[y] === 0) return [columns[x] === 0 ? '┼' : '─', 1];
    return columns[x] === 0 ? ['│', 2] : ['·', 3];
  });
  const legend = [
    { tone: 'main', symbols: '#', label: 'galaxy' },
    { tone: 'second', symbols: '─', label: 'empty row' },
    { tone: 'third', symbols: '│', label: 'empty column' },
    { tone: 'muted', symbols: '·', label: 'space that does not expand' },
  ] as const;
  const detail = (at: Point): string => (numbers.has(at) ? `number ${numbers.get(at)}` : '');
  return {
    ...painted,
    legend,
    details: times(grid.height, (y) => times(grid.width, (x) => detail({ x, y }))),
  };
}

function emptyLinesTable({ model: { galaxies, columns, rows }, input }: Solved): Block[] {
  const table: Cell[][] = [];
  const lines: (number | undefined)[] = [];
  for (const [kind, counts] of [['row', rows] as const, ['column', columns] as const]) {
    for (let line = 0, before = 0; line < counts.length; before += counts[line++]) {
      if (counts[line] > 0) continue;
      const after = galaxies - before;
      const name: Cell = [
        { text: `${kind} ${line + 1}`, tone: 'plain', place: kind === 'row' ? [0, line] : [line, 0] },
      ];
      table.push([name, ...[before, after, before * after].map(String)]);
      lines.push(kind === 'row' ? input.skippedLines + line + 1 : undefined);
    }
  }
  const headings = ['Empty', 'Galaxies before', 'Galaxies after', 'Pairs that cross'];
  return table.length === 0
    ? []
    : [{ kind: 'table', title: 'The empty rows and columns', columns: headings, rows: table, lines }];
}

function galaxiesTable({ model, input }: Solved, grid: Grid, expansion: bigint): Block {
  const [xs, ys] = [expanded(model.columns, expansion), expanded(model.rows, expansion)];
  const galaxies = grid.findAll('#');
  return {
    kind: 'table',
    title: 'Each galaxy, and its distances to those after it',
    columns: ['Galaxy', 'In the image', 'Expanded row', 'Expanded column', 'Distances'],
    rows: galaxies.map((a, index) => {
      const distances = sumOf(
        galaxies.slice(index + 1),
        (b) => gap(xs[a.x], xs[b.x]) + gap(ys[a.y], ys[b.y]),
      );
      return [String(index + 1), placed(a), String(ys[a.y]), String(xs[a.x]), String(distances)];
    }),
    lines: galaxies.map(({ y }) => input.skippedLines + y + 1),
    total: 'sum',
  };
}

function axesTable({ galaxies, columns, rows }: Image, expansion: bigint): Block {
  const share = (axis: string, lines: Int32Array): Cell[] => [
    axis,
    String(distancesAlong(lines, galaxies, 1)),
    `${crossings(lines, galaxies)} × ${expansion - 1n}`,
    String(distancesAlong(lines, galaxies, expansion)),
  ];
  return {
    kind: 'table',
    title: 'The distances of all pairs, across and down',
    columns: ['Axis', 'Before expanding', 'Added by expanding', 'Distance'],
    rows: [share('across', columns), share('down', rows)],
    total: 'sum',
  };
}

function blocks(working: Solved, expansion: bigint): Block[] {
  const { model, input } = working;
  const { galaxies } = model;
  const grid = Grid.of(input, '.#');
  const isListed = galaxies > 0 && galaxies <= MOST_GALAXIES_LISTED;
  const numbers = new ValueMap<Point, number>();
  if (isListed) for (const at of grid.findAll('#')) numbers.set(at, numbers.size + 1);
  return [
    text(
      `The image has ${counted(galaxies, 'galaxy', 'galaxies')}, and so ${counted((galaxies * (galaxies - 1)) / 2, 'pair')}. Each empty row or column is replaced by ${expansion}, which adds ${expansion - 1n} to every pair that crosses it. Rows and columns count from 1.`,
    ),
    picture(model, grid, numbers),
    ...emptyLinesTable(working),
    axesTable(model, expansion),
    ...(isListed ? [galaxiesTable(working, grid, expansion)] : []),
  ];
}

export default defineExplainer(day, {
  part1: (working) => blocks(working, 2n),
  part2: (working) => blocks(working, working.params.expansion),
  remark({ model: { galaxies, columns, rows }, params }, part) {
    if (galaxies !== 2) return undefined;
    return `between the galaxies lie ${counted(crossings(rows, 2), 'empty row')} and ${counted(crossings(columns, 2), 'empty column')}, each ${part === 1 ? 2 : params.expansion} wide in all`;
  },
});
