import { Work } from '@aoc/core';
import { defineExplainer, text, toned, type Block, type Cell, type Span } from '@aoc/core/explain';
import day, { extendRow, type Side } from './index';
import { differences, isAllZero, pyramid } from './pyramid';
import { valueAt, type Report } from './report';

/** A pyramid takes the square of its row's length. */
const LONGEST_DRAWN = 64;
const WIDEST_PYRAMID = 66;
/** An input of more rows than this has only its first one drawn. */
const FEW_ROWS = 3;

function shortRow(report: Report, row: number): bigint[] | undefined {
  const start = report.starts[row];
  const length = report.starts[row + 1] - start;
  return length > LONGEST_DRAWN
    ? undefined
    : Array.from({ length }, (_, index) => BigInt(valueAt(report, start + index)));
}

/** The solver has kept to the work limit already, so none is set here. */
function extension(report: Report, row: number, side: Side): bigint {
  return extendRow(report, row, side, new Work(BigInt(Number.MAX_SAFE_INTEGER), 'extending a row'));
}

function added(value: string, isAsked: boolean): Span {
  return { text: value, tone: isAsked ? 'main' : 'second', marked: true };
}

function wholeLevel(level: readonly string[], depth: number, pitch: number, side: Side): Cell {
  return level.flatMap((value, index): Span[] => {
    const indent = index === 0 ? (depth * pitch) / 2 : 0;
    const gap: Span = { text: ' '.repeat(indent + pitch - value.length), tone: 'plain' };
    if (index > 0 && index < level.length - 1) return [gap, ...toned(value, 'plain')];
    return [gap, added(value, (index === 0) === (side === 'previous'))];
  });
}

function levelEnds(level: readonly string[], side: Side): Cell[] {
  const inner = level.slice(1, -1);
  const shown = inner.length > 4 ? [...inner.slice(0, 2), '…', ...inner.slice(-2)] : inner;
  return [
    [added(level[0], side === 'previous')],
    shown.join(' '),
    [added(level[level.length - 1], side === 'next')],
  ];
}

function drawnPyramid(report: Report, row: number, side: Side): Block {
  const values = shortRow(report, row);
  if (!values) return text(`Row ${row + 1} has over ${LONGEST_DRAWN} values, so its pyramid is left out.`);
  let extended = [extension(report, row, 'previous'), ...values, extension(report, row, 'next')];
  const levels = pyramid(values).map(() => {
    const level = extended.map(String);
    extended = differences(extended);
    return level;
  });
  // An even pitch lets each difference stand midway between the two values above it.
  const pitch = 2 * Math.ceil((Math.max(...levels.flat().map((value) => value.length)) + 1) / 2);
  const fits = pitch * levels[0].length <= WIDEST_PYRAMID;
  return {
    kind: 'table',
    title: `The pyramid of row ${row + 1}, extended both ways`,
    columns: ['Depth', ...(fits ? ['Values'] : ['Previous', 'Values', 'Next'])],
    rows: levels.map((level, depth) => [
      String(depth),
      ...(fits ? [wholeLevel(level, depth, pitch, side)] : levelEnds(level, side)),
    ]),
  };
}

function zeroDepth(values: readonly bigint[] | undefined): string {
  if (!values) return '';
  const depth = pyramid(values).findIndex(isAllZero);
  return depth < 0 ? 'never' : String(depth);
}

function working(report: Report, side: Side): Block[] {
  const { rowCount, starts } = report;
  const isNext = side === 'next';
  return [
    text(
      `Differences are taken until all are zero. Then, from the bottom up, each level's ${isNext ? 'next value is its last plus the next' : 'previous value is its first minus the previous'} value of the level below.`,
    ),
    ...Array.from({ length: rowCount <= FEW_ROWS ? rowCount : 1 }, (_, row) =>
      drawnPyramid(report, row, side),
    ),
    {
      kind: 'table',
      title: 'All rows',
      columns: ['Row', 'Values', 'Zero at depth', ...(isNext ? ['Last', 'Next'] : ['First', 'Previous'])],
      rows: Array.from({ length: rowCount }, (_, row) => [
        String(row + 1),
        String(starts[row + 1] - starts[row]),
        zeroDepth(shortRow(report, row)),
        String(valueAt(report, isNext ? starts[row + 1] - 1 : starts[row])),
        String(extension(report, row, side)),
      ]),
      total: 'sum',
    },
  ];
}

export default defineExplainer(day, {
  part1: ({ model }) => working(model, 'next'),
  part2: ({ model }) => working(model, 'previous'),
  remark({ model }) {
    const values = model.rowCount === 1 ? shortRow(model, 0) : undefined;
    if (!values) return undefined;
    const levels = pyramid(values).filter((level) => !isAllZero(level));
    const traps: [string, (level: readonly bigint[]) => boolean][] = [
      ['add up to zero, but are not all zero', (level) => level.reduce((a, b) => a + b) === 0n],
      ['include a negative one', (level) => level.some((value) => value < 0n)],
      ['end in zero, but are not all zero', (level) => level.at(-1) === 0n],
    ];
    for (const [trap, holds] of traps) {
      const depth = levels.findIndex(holds);
      if (depth >= 0) return `the values at depth ${depth} (${levels[depth].join(' ')}) ${trap}`;
    }
    return undefined;
  },
});
