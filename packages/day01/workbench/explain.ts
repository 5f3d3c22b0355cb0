import {
  defineExplainer,
  tabulate,
  text,
  toned,
  type Block,
  type Cell,
  type Span,
  type Working,
} from '@aoc/core/explain';
import day, { digitValue, FIGURE, FIGURE_OR_WORD, type Line } from '../src/index';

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

/** The lookahead takes no letters, so words that overlap are all found. */
function read({ text: line }: Line, digit: string): Reading {
  const finds = Array.from(
    line.matchAll(new RegExp(`(?=(${digit}))`, 'gi')),
    ({ 1: spelling, index: start }) => ({
      digit: digitValue(spelling),
      start,
      end: start + spelling.length,
    }),
  );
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

function* valueRows(lines: readonly Line[], digit: string): Generator<Cell[]> {
  for (const line of lines) {
    const reading = read(line, digit);
    const { finds } = reading;
    const value = finds.length === 0 ? '' : 10 * finds[0].digit + finds[finds.length - 1].digit;
    yield [lineCell(reading), digitsCell(reading), String(value)];
  }
}

/** With no answer, only the lines that are to blame. */
function valueTable({ model, answer }: Working<Line[]>, digit: string): Block {
  const shown = answer === null ? model.filter((line) => read(line, digit).finds.length === 0) : model;
  return {
    ...tabulate(valueRows(shown, digit)),
    columns: ['Text', 'Digits', 'Value'],
    lines: shown.map(({ lineNumber }) => lineNumber),
    ...(answer !== null && { total: 'sum' }),
  };
}

export default defineExplainer(day, {
  part1: (working) => [
    text('A line is worth its first digit followed by its last. A lone digit is both.'),
    valueTable(working, FIGURE),
  ],
  part2: (working) => [
    text(
      'The words one to nine are digits too. Words that share a letter both count: they are marked, and their digits are joined by "~".',
    ),
    valueTable(working, FIGURE_OR_WORD),
  ],
  remark({ model }, part) {
    const [only, second] = model;
    if (second) return undefined;
    const { line, finds } = read(only, part === 1 ? FIGURE : FIGURE_OR_WORD);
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
