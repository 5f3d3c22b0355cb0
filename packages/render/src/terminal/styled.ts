/** Lines of text with a tone per character, so that they can be measured, wrapped and cut before they are coloured. */
import { styleText } from 'node:util';
import { printable } from '@aoc/core';
import type { Cell, Tone } from '@aoc/core/explain';

export interface Screen {
  readonly columns: number;
  readonly hasColour: boolean;
}

export interface TextOptions extends Screen {
  /** Leave nothing out, even where that overflows the width. */
  readonly full: boolean;
  /** Which frames of a film to print, as ranges of their numbers. Without it, the first and the last. */
  readonly frames?: readonly (readonly [first: number, last: number])[];
}

export const LAST_FRAME = [[Infinity, Infinity]] as const;

export type Style = Tone | 'bold' | 'warning';

export interface Glyph {
  readonly character: string;
  readonly style: Style;
  /** These show without colour too. */
  readonly mark?: 'inverse' | 'underline';
}

export type Line = readonly Glyph[];

const FORMATS: Readonly<Record<Style, Parameters<typeof styleText>[0]>> = {
  plain: [],
  bold: 'bold',
  muted: 'dim',
  good: 'green',
  bad: 'red',
  warning: 'yellow',
  main: ['bold', 'yellow'],
  second: 'cyan',
  third: 'magenta',
};

export const WIDEST_PROSE = 100;

/** Far more than a screen holds. A glyph takes some hundred times the memory of a character. */
const LONGEST_SPAN = 10_000;

/** All text comes through here, so none of it can steer the terminal. */
export function styled(text: string, style: Style = 'plain'): Glyph[] {
  return Array.from(printable(text), (character) => ({ character, style }));
}

export function cellLines(cell: Cell, { hasColour, full }: TextOptions): Line[] {
  const lines: Glyph[][] = [[]];
  for (const { text, tone, marked } of typeof cell === 'string'
    ? [{ text: cell, tone: 'plain', marked: false } as const]
    : cell) {
    const kept = full || text.length <= LONGEST_SPAN ? text : `${text.slice(0, LONGEST_SPAN)}…`;
    (marked && !hasColour ? `[${kept}]` : kept).split('\n').forEach((piece, index) => {
      if (index > 0) lines.push([]);
      for (const glyph of styled(piece, tone)) lines[lines.length - 1].push(glyph);
    });
  }
  return lines;
}

export function padded(line: Line, width: number, toRight = false): Line {
  const padding = styled(' '.repeat(Math.max(0, width - line.length)));
  return toRight ? [...padding, ...line] : [...line, ...padding];
}

export function clipped(line: Line, width: number): Line {
  return line.length > width ? [...line.slice(0, width - 1), ...styled('…', 'muted')] : line;
}

/** Breaks at spaces where it can. */
export function wrapped(line: Line, width: number): Line[] {
  const lines: Line[] = [];
  let start = 0;
  while (line.length - start > width) {
    const space = line.slice(start, start + width + 1).findLastIndex(({ character }) => character === ' ');
    const atSpace = space > width / 3;
    lines.push(line.slice(start, start + (atSpace ? space : width)));
    start += atSpace ? space + 1 : width;
  }
  return [...lines, line.slice(start)];
}

export function joined(lines: readonly Line[], separator: string): Line {
  return lines.flatMap((line, index) => (index === 0 ? line : [...styled(separator), ...line]));
}

export function paint({ hasColour }: Pick<Screen, 'hasColour'>, style: Style, text: string): string {
  return hasColour ? styleText(FORMATS[style], text, { validateStream: false }) : text;
}

/** Without its trailing spaces. */
export function toText(line: Line, screen: Pick<Screen, 'hasColour'>): string {
  const end = line.findLastIndex(({ character, mark }) => character !== ' ' || mark) + 1;
  let [text, run] = ['', ''];
  line.slice(0, end).forEach(({ character, style, mark }, index) => {
    run += character;
    if (index + 1 < end && line[index + 1].style === style && line[index + 1].mark === mark) return;
    const painted = paint(screen, style, run);
    [text, run] = [text + (mark ? styleText(mark, painted, { validateStream: false }) : painted), ''];
  });
  return text;
}
