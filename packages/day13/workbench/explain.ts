import { defineExplainer, text, toned, type Block, type Cell } from '@aoc/core/explain';
import { fitsSheet, mismatches, sheet, type Folded } from './drawing';
import day, { describe, mirrorsOf, score, type Mirror } from './index';
import type { Patterns } from './patterns';

const MOST_DRAWN = 12;

interface Examined extends Folded {
  readonly line: number;
  readonly mirrors: readonly Mirror[];
}

function examined(patterns: Patterns, smudges: 0 | 1): Examined[] {
  const { input, count, starts, widths, firstRows } = patterns;
  let line = input.lineAt(0);
  let counted = 0;
  return Array.from({ length: count }, (_, pattern) => {
    const start = starts[pattern];
    const end = start + (firstRows[pattern + 1] - firstRows[pattern]) * (widths[pattern] + 1) - 1;
    line += input.slice(counted, start).split('\n').length - 1;
    counted = start;
    const mirrors = mirrorsOf(patterns, pattern, smudges);
    const rows = input.slice(start, end).split('\n');
    return { number: pattern + 1, line, rows, mirrors, ...(mirrors.length === 1 && { mirror: mirrors[0] }) };
  });
}

function smudgePlaces(pattern: Folded): string {
  return mismatches(pattern)
    .map(([x, y]) => `${y + 1}:${x + 1}`)
    .join(' or ');
}

function tableRow(pattern: Examined, smudges: 0 | 1): Cell[] {
  const { number, line, rows, mirrors, mirror } = pattern;
  return [
    String(number),
    String(line),
    `${rows[0].length} x ${rows.length}`,
    toned(mirrors.slice(0, 2).map(describe).join(' and ') || 'none', mirror === undefined ? 'bad' : 'plain'),
    ...(smudges === 1 ? [smudgePlaces(pattern)] : []),
    mirror === undefined ? '' : String(score(mirror)),
  ];
}

function working(patterns: Patterns, smudges: 0 | 1): Block[] {
  const all = examined(patterns, smudges);
  const faulty = all.filter(({ mirror }) => mirror === undefined);
  const hasAnswer = faulty.length === 0;
  const shown = hasAnswer ? all : faulty;
  const drawn = shown.filter(fitsSheet).slice(0, MOST_DRAWN);
  const title =
    (hasAnswer ? 'The patterns' : 'The patterns without a single mirror') +
    (drawn.length < shown.length ? ` (${drawn.length} of ${shown.length})` : '');
  return [
    ...(drawn.length > 0 ? [sheet(drawn, title, smudges === 1)] : []),
    {
      kind: 'table',
      columns: ['Pattern', 'Line', 'Size', 'Mirror', ...(smudges === 1 ? ['Smudge'] : []), 'Score'],
      rows: shown.map((pattern) => tableRow(pattern, smudges)),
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
      'Now exactly one pair of cells must differ, so the old mirror never counts. Either of the two may be the smudge, given as row:column.',
    ),
    ...working(model, 1),
  ],
  remark({ model }, part) {
    if (model.count !== 1) return undefined;
    const [[perfect], [smudged]] = [examined(model, 0), examined(model, 1)];
    const { mirror } = part === 1 ? perfect : smudged;
    if (mirror === undefined) return undefined;
    if (part === 1) return `the mirror is ${describe(mirror)}`;
    const old = perfect.mirror === undefined ? '' : `, and no longer ${describe(perfect.mirror)}`;
    return `with the smudge at ${smudgePlaces(smudged)} (row:column), the mirror is ${describe(mirror)}${old}`;
  },
});
