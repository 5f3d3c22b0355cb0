import { maxOf, sumOf } from '@aoc/core';
import {
  defineExplainer,
  recordLines,
  text,
  toned,
  type Block,
  type Cell,
  type Span,
  type Working,
} from '@aoc/core/explain';
import day, { extrapolate, type History, type Side } from '../src/index';
import { differences, isAllZero, pyramid } from './pyramid';

/** A pyramid takes the square of its history's length. */
const LONGEST_DRAWN = 64;
const WIDEST_PYRAMID = 66;
/** An input of more histories than this has only its first one drawn. */
const FEW_HISTORIES = 3;

function valuesIfShort(history: History): bigint[] | undefined {
  return history.length <= LONGEST_DRAWN ? history.map(BigInt) : undefined;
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

function drawnPyramid(history: History, line: number, side: Side): Block {
  const values = valuesIfShort(history);
  if (!values)
    return text(`Line ${line} has over ${LONGEST_DRAWN} values, so its differences are not shown.`);
  const beyond = (end: Side): bigint => BigInt(extrapolate(history, end));
  let extended = [beyond('previous'), ...values, beyond('next')];
  const levels = pyramid(values).map(() => {
    const level = extended.map(String);
    extended = differences(extended);
    return level;
  });
  // An even pitch lets each difference stand midway between the two values above it.
  const pitch = 2 * Math.ceil((maxOf(levels.flat(), (value) => value.length) + 1) / 2);
  const fits = pitch * levels[0].length <= WIDEST_PYRAMID;
  return {
    kind: 'table',
    title: `The differences of line ${line}, extended both ways`,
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

function blocksFor({ model: histories, input }: Working<History[]>, side: Side): Block[] {
  const lines = recordLines(input);
  const isNext = side === 'next';
  const drawn = histories.length <= FEW_HISTORIES ? histories : histories.slice(0, 1);
  return [
    text(
      `Take differences until all are zero: a history is depth 0, its differences depth 1, and so on. Then, from the bottom up, each depth's ${isNext ? 'next value is its last plus the next' : 'previous value is its first minus the previous'} value of the depth below.`,
    ),
    ...drawn.map((history, index) => drawnPyramid(history, lines[index], side)),
    {
      kind: 'table',
      title: 'All histories',
      columns: ['Length', 'All zero at depth', ...(isNext ? ['Last', 'Next'] : ['First', 'Previous'])],
      rows: histories.map((history) => [
        String(history.length),
        zeroDepth(valuesIfShort(history)),
        String(history.at(isNext ? -1 : 0)),
        String(extrapolate(history, side)),
      ]),
      lines,
      total: 'sum',
    },
  ];
}

export default defineExplainer(day, {
  part1: (working) => blocksFor(working, 'next'),
  part2: (working) => blocksFor(working, 'previous'),
  remark({ model: [only, second] }) {
    const values = second ? undefined : valuesIfShort(only);
    if (!values) return undefined;
    const levels = pyramid(values).filter((level) => !isAllZero(level));
    const traps: [string, (level: readonly bigint[]) => boolean][] = [
      ['add up to zero, but are not all zero', (level) => sumOf(level, (value) => value) === 0],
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
