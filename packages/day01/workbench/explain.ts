import { isDigit } from '@aoc/core';
import { defineExplainer, text, toned, type Block, type Cell, type Span } from '@aoc/core/explain';
import { NO_DIGIT, wordAt, WORDS } from './digits';
import type { CalibrationDocument } from './document';
import day, { calibrationValue } from './index';

/** A digit, and the stretch of its line that spells it. */
interface Find {
  readonly digit: number;
  readonly start: number;
  readonly end: number;
}

interface Reading {
  readonly line: string;
  readonly finds: readonly Find[];
}

function read({ input, starts }: CalibrationDocument, index: number, withWords: boolean): Reading {
  const line = input.slice(starts[index], starts[index + 1]).trimEnd();
  const finds: Find[] = [];
  for (let start = 0; start < line.length; start++) {
    const at = starts[index] + start;
    if (isDigit(input.bytes[at])) finds.push({ digit: Number(line[start]), start, end: start + 1 });
    else if (withWords) {
      const digit = wordAt(input.bytes, at);
      if (digit !== NO_DIGIT) finds.push({ digit, start, end: start + WORDS[digit - 1].length });
    }
  }
  return { line, finds };
}

function overlapsPrevious(finds: readonly Find[], index: number): boolean {
  return index > 0 && index < finds.length && finds[index].start < finds[index - 1].end;
}

/** Words that overlap make one marked span. */
function lineCell({ line, finds }: Reading): Cell {
  const spans: Span[] = [];
  let shown = 0;
  for (let first = 0, last = 0; first < finds.length; first = ++last) {
    while (overlapsPrevious(finds, last + 1)) last++;
    const { start } = finds[first];
    const tone = first === 0 || last === finds.length - 1 ? 'main' : 'plain';
    spans.push({ text: line.slice(shown, start), tone: 'muted' });
    shown = finds[last].end;
    spans.push({ text: line.slice(start, shown), tone, ...(last > first && { marked: true }) });
  }
  spans.push({ text: line.slice(shown), tone: 'muted' });
  return spans.filter((span) => span.text !== '');
}

function digitsCell({ finds }: Reading): Cell {
  if (finds.length === 0) return toned('none', 'bad');
  return finds.flatMap(({ digit }, index) =>
    toned(
      `${overlapsPrevious(finds, index) ? '~' : ''}${digit}`,
      index === 0 || index === finds.length - 1 ? 'main' : 'muted',
    ),
  );
}

/** With no answer, only the lines that are to blame. */
function valueTable(document: CalibrationDocument, withWords: boolean, hasAnswer: boolean): Block {
  const { input } = document;
  const lineNumbers = input.records.map(({ line }) => line);
  const rows: Cell[][] = [];
  for (let index = 0; index < document.count; index++) {
    const reading = read(document, index, withWords);
    if (!hasAnswer && reading.finds.length > 0) continue;
    const value = hasAnswer ? String(calibrationValue(document, index, withWords)) : '';
    rows.push([String(lineNumbers[index]), lineCell(reading), digitsCell(reading), value]);
  }
  return {
    kind: 'table',
    columns: ['Line', 'Text', 'Digits', 'Value'],
    rows,
    ...(hasAnswer && { total: 'sum' }),
  };
}

export default defineExplainer(day, {
  part1: ({ model, answer }) => [
    text('A line is worth its first digit followed by its last. A lone digit is both.'),
    valueTable(model, false, answer !== null),
  ],
  part2: ({ model, answer }) => [
    text(
      'The words one to nine are digits too. Words that share a letter both count: they are marked, and their digits are joined by "~".',
    ),
    valueTable(model, true, answer !== null),
  ],
  remark({ model }, part) {
    if (model.count !== 1) return undefined;
    const { line, finds } = read(model, 0, part === 2);
    if (finds.length === 0) return undefined;
    const quote = ({ start, end }: Find): string => `"${line.slice(start, end)}"`;
    const last = finds[finds.length - 1];
    if (finds.length === 1) return `${quote(last)} is both the first digit and the last`;
    if (overlapsPrevious(finds, finds.length - 1))
      return `the last digit is ${quote(last)}, which shares its "${line[last.start]}" with ${quote(finds[finds.length - 2])}`;
    if (overlapsPrevious(finds, 1))
      return `the first digit is ${quote(finds[0])}, which shares its "${line[finds[1].start]}" with ${quote(finds[1])}`;
    return `the first digit is ${quote(finds[0])} and the last is ${quote(last)}`;
  },
});
