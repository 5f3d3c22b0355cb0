import {
  counted,
  defineExplainer,
  paintGrid,
  text,
  type Block,
  type Cell,
  type Working,
} from '@aoc/core/explain';
import type { Image } from './image';
import day, { stepsOutOf } from './index';

function drawnImage({ columns, rows }: Image, lines: readonly string[]): Block {
  return {
    ...paintGrid(columns.length, rows.length, (x, y) => {
      if (lines[y][x] === '#') return ['#', 0];
      if (rows[y] === 0) return [columns[x] === 0 ? '┼' : '─', 1];
      return columns[x] === 0 ? ['│', 2] : ['·', 3];
    }),
    legend: [
      { tone: 'main', symbols: '#', label: 'galaxy' },
      { tone: 'second', symbols: '─', label: 'empty row' },
      { tone: 'third', symbols: '│', label: 'empty column' },
      { tone: 'muted', symbols: '·', label: '' },
    ],
  };
}

/** The empty lines of an axis, with the galaxies on either side and the pairs that cross. */
function emptyLines(kind: string, lines: Int32Array, galaxies: number): Cell[][] {
  const rows: Cell[][] = [];
  for (let line = 0, before = 0; line < lines.length; before += lines[line++]) {
    const after = galaxies - before;
    if (lines[line] === 0)
      rows.push([`${kind} ${line + 1}`, String(before), String(after), String(before * after)]);
  }
  return rows;
}

function share(axis: string, lines: Int32Array, galaxies: number, expansion: bigint): Cell[] {
  const plain = BigInt(stepsOutOf('occupied', lines, galaxies));
  const empty = BigInt(stepsOutOf('empty', lines, galaxies));
  return [axis, String(plain), `${empty} × ${expansion}`, String(plain + empty * expansion)];
}

function working({ model, input }: Working<Image, 'expansion'>, expansion: bigint): Block[] {
  const { galaxies, columns, rows } = model;
  const empty = [...emptyLines('column', columns, galaxies), ...emptyLines('row', rows, galaxies)];
  const crossings: Block = {
    kind: 'table',
    title: 'The empty lines',
    columns: ['Line', 'Galaxies before', 'After', 'Pairs that cross'],
    rows: empty,
  };
  return [
    text(
      `There are ${counted((galaxies * (galaxies - 1)) / 2, 'pair')} among ${counted(galaxies, 'galaxy', 'galaxies')}. Each empty line is replaced by ${expansion}, which adds ${expansion - 1n} to every pair that crosses it.`,
    ),
    drawnImage(model, input.lines),
    ...(empty.length > 0 ? [crossings] : []),
    {
      kind: 'table',
      title: 'The share of each axis, over all pairs',
      columns: ['Axis', 'Plain steps', 'Steps over empty lines', 'Distance'],
      rows: [share('across', columns, galaxies, expansion), share('down', rows, galaxies, expansion)],
      total: 'sum',
    },
  ];
}

export default defineExplainer(day, {
  part1: (given) => working(given, 2n),
  part2: (given) => working(given, given.params.expansion),
  remark({ model: { galaxies, columns, rows }, params }, part) {
    if (galaxies !== 2) return undefined;
    const between = (lines: Int32Array): number => Number(stepsOutOf('empty', lines, galaxies));
    return `between the galaxies lie ${counted(between(rows), 'empty row')} and ${counted(between(columns), 'empty column')}, each ${part === 1 ? 2 : params.expansion} wide in all`;
  },
});
