import { count, point, type Point } from '@aoc/core';
import {
  defineExplainer,
  recordLines,
  text,
  toned,
  type Block,
  type Cell,
  type Span,
} from '@aoc/core/explain';
import day, { describe, mirrorsOf, score, type Mirror } from '../src/index';
import { rowsOf } from './pattern-text';
import type { Pattern } from '../src/pattern';
import { fitsSheet, mismatches, nameOf, sheetOf, type Folded, type Sheet } from './drawing';

const MOST_DRAWN = 100;

interface Examined extends Folded {
  readonly line: number;
  readonly mirrors: readonly Mirror[];
}

function examined(patterns: Iterable<Pattern>, smudges: 0 | 1): Examined[] {
  const [{ input }] = patterns;
  const lines = recordLines(input);
  let rowsBefore = 0;
  return Array.from(patterns, (pattern, index) => {
    const line = lines[rowsBefore];
    rowsBefore += pattern.rows.count;
    const mirrors = mirrorsOf(pattern, smudges);
    return {
      number: index + 1,
      line,
      rows: rowsOf(pattern),
      mirrors,
      ...(mirrors.length === 1 && { mirror: mirrors[0] }),
    };
  });
}

function tableRow(pattern: Examined, smudges: 0 | 1, sheet: Sheet): Cell[] {
  const { number, rows, mirrors, mirror } = pattern;
  const leadingTo = (cell: Point, words: string): Span => {
    const place = sheet.placeOf(pattern, cell);
    return { text: words, tone: 'plain', ...(place && { place }) };
  };
  const smudge = (): Span[] =>
    mismatches(pattern)
      .flatMap((cell) => [...toned(' or ', 'plain'), leadingTo(cell, nameOf(cell))])
      .slice(1);
  return [
    [leadingTo(point(0, 0), String(number))],
    `${rows[0].length} x ${rows.length}`,
    toned(mirrors.slice(0, 2).map(describe).join(' and ') || 'none', mirror ? 'plain' : 'bad'),
    ...(smudges === 1 ? [smudge()] : []),
    mirror ? String(score(mirror)) : '',
  ];
}

function working(patterns: Iterable<Pattern>, smudges: 0 | 1): Block[] {
  const all = examined(patterns, smudges);
  const faulty = all.filter(({ mirror }) => mirror === undefined);
  const hasAnswer = faulty.length === 0;
  const shown = hasAnswer ? all : faulty;
  const drawn = shown.filter(fitsSheet).slice(0, MOST_DRAWN);
  const title =
    (hasAnswer ? 'The patterns' : 'The patterns with no mirror, or several') +
    (drawn.length < shown.length ? ` (${drawn.length} of ${shown.length})` : '');
  const sheet = sheetOf(drawn, title);
  return [
    ...(drawn.length > 0 ? [sheet.block] : []),
    {
      kind: 'table',
      columns: ['Pattern', 'Size', 'Mirror', ...(smudges === 1 ? ['Smudge'] : []), 'Score'],
      rows: shown.map((pattern) => tableRow(pattern, smudges, sheet)),
      lines: shown.map(({ line }) => line),
      ...(hasAnswer && { total: 'sum' }),
    },
  ];
}

export default defineExplainer(day, {
  part1: ({ model }) => [
    text(
      'Folded along its mirror, a pattern matches out to the nearer edge. It scores the columns to the left, or 100 times the rows above.',
    ),
    ...working(model, 0),
  ],
  part2: ({ model }) => [
    text(
      'Now exactly one pair of cells must differ, so the old mirror never counts. Either of the two may be the smudge.',
    ),
    ...working(model, 1),
  ],
  remark({ model }, part) {
    if (count(model, () => true) !== 1) return undefined;
    const [[perfect], [smudged]] = [examined(model, 0), examined(model, 1)];
    const { mirror } = part === 1 ? perfect : smudged;
    if (mirror === undefined) return undefined;
    if (part === 1) return `the mirror is ${describe(mirror)}`;
    const old = perfect.mirror === undefined ? '' : `, and no longer ${describe(perfect.mirror)}`;
    return `with the smudge at ${mismatches(smudged).map(nameOf).join(' or ')}, the mirror is ${describe(mirror)}${old}`;
  },
});
