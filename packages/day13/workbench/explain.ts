import { point, type Point } from '@aoc/core';
import { defineExplainer, tabulate, text, toned, type Block, type Cell, type Span } from '@aoc/core/explain';
import day, { describe, mirrorsOf, score, type Mirror, type Pattern } from '../src/index';
import { mismatches, nameOf, sheetOf, type Folded, type Sheet } from './drawing';

interface Examined extends Folded, Pattern {
  readonly mirrors: readonly Mirror[];
}

function examined(patterns: readonly Pattern[], smudges: 0 | 1): Examined[] {
  return patterns.map(({ rows, line }, index) => {
    const mirrors = mirrorsOf({ rows, line }, smudges);
    return { number: index + 1, rows, line, mirrors, mirror: mirrors.length === 1 ? mirrors[0] : undefined };
  });
}

function* tableRows(patterns: readonly Examined[], smudges: 0 | 1, sheet: Sheet): Iterable<Cell[]> {
  for (const [index, pattern] of patterns.entries()) {
    const { number, rows, mirrors, mirror } = pattern;
    const leadingTo = (cell: Point, words: string): Span => ({
      text: words,
      tone: 'plain',
      place: sheet.placeOf(index, cell),
    });
    const smudge = (): Span[] =>
      mismatches(pattern)
        .flatMap((cell) => [...toned(' or ', 'plain'), leadingTo(cell, nameOf(cell))])
        .slice(1);
    yield [
      [leadingTo(point(0, 0), String(number))],
      `${rows[0].length} x ${rows.length}`,
      toned(mirrors.slice(0, 2).map(describe).join(' and ') || 'none', mirror ? 'plain' : 'bad'),
      ...(smudges === 1 ? [smudge()] : []),
      mirror ? String(score(mirror)) : '',
    ];
  }
}

function working(patterns: readonly Pattern[], smudges: 0 | 1): Block[] {
  const all = examined(patterns, smudges);
  const faulty = all.filter(({ mirror }) => mirror === undefined);
  const hasAnswer = faulty.length === 0;
  const shown = hasAnswer ? all : faulty;
  const sheet = sheetOf(shown, hasAnswer ? 'The patterns' : 'The patterns with no mirror, or several');
  return [
    sheet.block,
    {
      ...tabulate(tableRows(shown, smudges, sheet)),
      columns: ['Pattern', 'Size', 'Mirror', ...(smudges === 1 ? ['Smudge'] : []), 'Score'],
      lines: shown.map(({ line }) => line),
      alsoLines: shown.map(({ line, rows }) => rows.map((_, y) => line + y)),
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
    if (model.length !== 1) return undefined;
    const [[perfect], [smudged]] = [examined(model, 0), examined(model, 1)];
    const { mirror } = part === 1 ? perfect : smudged;
    if (mirror === undefined) return undefined;
    if (part === 1) return `the mirror is ${describe(mirror)}`;
    const old = perfect.mirror === undefined ? '' : `, and no longer ${describe(perfect.mirror)}`;
    return `with the smudge at ${mismatches(smudged).map(nameOf).join(' or ')}, the mirror is ${describe(mirror)}${old}`;
  },
});
