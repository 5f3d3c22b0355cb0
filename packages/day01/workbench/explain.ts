import { isDigit } from '@aoc/core';
import { defineExplainer, recordLines, text, toned } from '@aoc/core/explain';
import type { Block, Cell, Span, Working } from '@aoc/core/explain';
import day, { calibrationValue, digitAt, WORDS, type Line } from '../src/index';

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

function read({ input, start: offset, end }: Line, withWords: boolean): Reading {
  const line = input.slice(offset, end);
  const finds: Find[] = [];
  for (let start = 0; start < line.length; start++) {
    const digit = digitAt(input.bytes, offset + start, withWords);
    if (digit === undefined) continue;
    const length = isDigit(input.bytes[offset + start]) ? 1 : WORDS[digit - 1].length;
    finds.push({ digit, start, end: start + length });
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
function valueTable({ model, input, answer }: Working<Iterable<Line>>, withWords: boolean): Block {
  const lineNumbers = recordLines(input);
  const shown = [...model]
    .map((line, index) => ({ line, number: lineNumbers[index], reading: read(line, withWords) }))
    .filter(({ reading }) => answer !== null || reading.finds.length === 0);
  return {
    kind: 'table',
    columns: ['Text', 'Digits', 'Value'],
    rows: shown.map(({ line, reading }) => [
      lineCell(reading),
      digitsCell(reading),
      answer === null ? '' : String(calibrationValue(line, withWords)),
    ]),
    lines: shown.map(({ number }) => number),
    ...(answer !== null && { total: 'sum' }),
  };
}

export default defineExplainer(day, {
  part1: (working) => [
    text('A line is worth its first digit followed by its last. A lone digit is both.'),
    valueTable(working, false),
  ],
  part2: (working) => [
    text(
      'The words one to nine are digits too. Words that share a letter both count: they are marked, and their digits are joined by "~".',
    ),
    valueTable(working, true),
  ],
  remark({ model }, part) {
    const [only, second] = model;
    if (second) return undefined;
    const { line, finds } = read(only, part === 2);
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
