import { Grid, sumOf, times, type Point } from '@aoc/core';
import {
  counted,
  defineExplainer,
  paintGrid,
  placed,
  tabulate,
  text,
  type Block,
  type Cell,
  type Working,
} from '@aoc/core/explain';
import day, { distancesAlong, galaxiesPerLine, type Axis } from '../src/index';

/** A list of the galaxies visits every pair. */
const MOST_GALAXIES_LISTED = 1000;

interface Image {
  readonly galaxies: readonly Point[];
  /** How many galaxies lie in each. */
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  /** The line of the input that holds the first row. */
  readonly firstLine: number;
}

function imageOf({ model: galaxies, input }: Working<Point[]>): Image {
  const { width, height } = Grid.of(input, '.#');
  const [columns, rows] = [galaxiesPerLine(galaxies, 'x'), galaxiesPerLine(galaxies, 'y')];
  return {
    galaxies,
    columns: times(width, (x) => columns[x] ?? 0),
    rows: times(height, (y) => rows[y] ?? 0),
    firstLine: input.skippedLines + 1,
  };
}

const gap = (a: bigint, b: bigint): bigint => (a < b ? b - a : a - b);

/** How many times, over all pairs, a way crosses an empty line of this axis. */
function crossings(galaxies: readonly Point[], axis: Axis): bigint {
  return BigInt(distancesAlong(galaxies, axis, 2)) - BigInt(distancesAlong(galaxies, axis, 1));
}

/** Where a line begins after the expansion, counted from 1. */
function expanded(lines: readonly number[], expansion: bigint): (line: number) => bigint {
  let empty = 0;
  const emptyBefore = lines.map((count) => (count === 0 ? empty++ : empty));
  return (line) => BigInt(line + 1) + BigInt(emptyBefore[line]) * (expansion - 1n);
}

function picture({ galaxies, columns, rows }: Image): Block {
  const numbers = Grid.from(columns.length, rows.length, () => 0);
  galaxies.forEach((at, index) => numbers.set(at, index + 1));
  const painted = paintGrid(columns.length, rows.length, (x, y) => {
    const number = numbers.get({ x, y });
    if (number) return ['#', 0, `number ${number}`];
    if (rows[y] === 0) return [columns[x] === 0 ? '┼' : '─', 1];
    return columns[x] === 0 ? ['│', 2] : ['·', 3];
  });
  const legend = [
    { tone: 'main', symbols: '#', label: 'galaxy' },
    { tone: 'second', symbols: '─', label: 'empty row' },
    { tone: 'third', symbols: '│', label: 'empty column' },
    { tone: 'muted', symbols: '·', label: 'space that does not expand' },
  ] as const;
  return { ...painted, legend };
}

function* emptyLines({ galaxies, columns, rows }: Image): Iterable<Cell[]> {
  for (const [kind, counts] of [['row', rows] as const, ['column', columns] as const]) {
    for (let line = 0, before = 0; line < counts.length; before += counts[line++]) {
      if (counts[line] > 0) continue;
      const after = galaxies.length - before;
      const name: Cell = [
        { text: `${kind} ${line + 1}`, tone: 'plain', place: kind === 'row' ? [0, line] : [line, 0] },
      ];
      yield [name, ...[before, after, before * after].map(String)];
    }
  }
}

function emptyLinesTable(image: Image): Block[] {
  const table = tabulate(emptyLines(image));
  if (table.rows.length === 0) return [];
  const emptyRows = image.rows.flatMap((count, y) => (count === 0 ? [image.firstLine + y] : []));
  return [
    {
      ...table,
      title: 'The empty rows and columns',
      columns: ['Empty', 'Galaxies before', 'Galaxies after', 'Pairs that cross'],
      // The rows come first, and a column has no line.
      lines: table.rows.map((_, index) => emptyRows.at(index)),
    },
  ];
}

function galaxiesTable({ galaxies, columns, rows, firstLine }: Image, expansion: bigint): Block {
  const [columnOf, rowOf] = [expanded(columns, expansion), expanded(rows, expansion)];
  const moved = galaxies.map(({ x, y }) => ({ x: columnOf(x), y: rowOf(y) }));
  return {
    kind: 'table',
    title: 'Each galaxy, and its distances to those after it',
    columns: ['Galaxy', 'In the image', 'Expanded row', 'Expanded column', 'Distances'],
    rows: moved.map((a, index) => {
      const distances = sumOf(moved.slice(index + 1), (b) => gap(a.x, b.x) + gap(a.y, b.y));
      return [String(index + 1), placed(galaxies[index]), String(a.y), String(a.x), String(distances)];
    }),
    lines: galaxies.map(({ y }) => firstLine + y),
    total: 'sum',
  };
}

function axesTable(galaxies: readonly Point[], expansion: bigint): Block {
  const share = (name: string, axis: Axis): Cell[] => [
    name,
    String(distancesAlong(galaxies, axis, 1)),
    `${crossings(galaxies, axis)} × ${expansion - 1n}`,
    String(distancesAlong(galaxies, axis, expansion)),
  ];
  return {
    kind: 'table',
    title: 'The distances of all pairs, across and down',
    columns: ['Axis', 'Before expanding', 'Added by expanding', 'Distance'],
    rows: [share('across', 'x'), share('down', 'y')],
    total: 'sum',
  };
}

function blocks(image: Image, expansion: bigint): Block[] {
  const count = image.galaxies.length;
  return [
    text(
      `The image has ${counted(count, 'galaxy', 'galaxies')}, and so ${counted((count * (count - 1)) / 2, 'pair')}. Each empty row or column is replaced by ${expansion}, which adds ${expansion - 1n} to every pair that crosses it. Rows and columns count from 1.`,
    ),
    picture(image),
    ...emptyLinesTable(image),
    axesTable(image.galaxies, expansion),
    ...(count > 0 && count <= MOST_GALAXIES_LISTED ? [galaxiesTable(image, expansion)] : []),
  ];
}

export default defineExplainer(day, {
  part1: (working) => blocks(imageOf(working), 2n),
  part2: (working) => blocks(imageOf(working), working.params.expansion),
  remark({ model: galaxies, params }, part) {
    if (galaxies.length !== 2) return undefined;
    return `between the galaxies lie ${counted(crossings(galaxies, 'y'), 'empty row')} and ${counted(crossings(galaxies, 'x'), 'empty column')}, each ${part === 1 ? 2 : params.expansion} wide in all`;
  },
});
