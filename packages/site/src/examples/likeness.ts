/** Tells whether a text looks like the user's input, in its characters and in the form of its lines. */
import { Input } from '@aoc/core';

/** More of the input would tell nothing new. */
const MOST_CHARACTERS = 100_000;
/** An example may have a few things side by side that the input has not. */
const LEAST_FAMILIAR = 0.85;
/** A diagram adds marks. Only where the input has many kinds of sign may an example have another. */
const SIGNS_PER_FOREIGN = 6;
/** An input of so few lines gives each a meaning of its own. */
const FEW_LINES = 2;
/** It may lack what is rare in the input. */
const LEAST_COVERED = 0.7;

/** `move 12 -> B` has the form `a 0 -> A`. A tab stands for a wide gap, as diagrams have. */
function formOf(line: string): string {
  return line
    .trimEnd()
    .replaceAll('\t', ' ')
    .replace(/(?<![\w-])-\d+|\d+/g, '0')
    .replace(/[a-z]+/g, 'a')
    .replace(/[A-Z]+/g, 'A')
    .replace(/ {2,}/g, '\t');
}

/** Each sign of a form with the next one. A line's start and end count as signs. */
function pairsIn(lines: readonly string[]): string[] {
  const form = `\n${lines.map(formOf).join('\n')}\n`;
  return Array.from({ length: form.length - 1 }, (_, index) => form.slice(index, index + 2));
}

const signsIn = (lines: readonly string[]): string[] => [...lines.map(formOf).join('').replaceAll('\t', ' ')];

const shareOf = (items: readonly string[], among: ReadonlySet<string>): number =>
  items.filter((item) => among.has(item)).length / items.length;

export class Likeness {
  readonly lines: readonly string[];
  private readonly pairs: ReadonlySet<string>;
  private readonly signs: readonly string[];
  private readonly kinds: ReadonlySet<string>;

  constructor(input: Uint8Array) {
    this.lines = new Input(input).text.slice(0, MOST_CHARACTERS).split('\n');
    this.signs = signsIn(this.lines);
    this.kinds = new Set(this.signs);
    const pairs = new Set(pairsIn(this.lines));
    const narrowed = [...pairs].map((pair) => pair.replace('\t', ' '));
    // So few lines do not show how one may start and end.
    const ends = this.lines.length <= FEW_LINES ? pairsIn([...this.kinds]) : [];
    this.pairs = new Set([...pairs, ...narrowed, ...ends]);
  }

  /** Each line is one number or one word, so that any number or word fits. */
  get isBare(): boolean {
    return this.kinds.size === 1;
  }

  /** Whether the text is laid out as the input is, and has little that the input has not. */
  allows(text: string): boolean {
    const { lines } = new Input(text);
    const hasSections = (some: readonly string[]): boolean => some.some((line) => line.trim() === '');
    if (this.lines.length <= FEW_LINES && lines.length !== this.lines.length) return false;
    if (hasSections(this.lines) !== hasSections(lines)) return false;
    const foreign = new Set(signsIn(lines).filter((sign) => !this.kinds.has(sign)));
    return (
      foreign.size <= this.kinds.size / SIGNS_PER_FOREIGN &&
      shareOf(pairsIn(lines), this.pairs) >= LEAST_FAMILIAR
    );
  }

  /** Whether the text has most of what the input is made of. */
  isCoveredBy(text: string): boolean {
    return shareOf(this.signs, new Set(signsIn(text.split('\n')))) >= LEAST_COVERED;
  }

  /** Joins the long lines that a page has broken after a comma or a bar. */
  unwrap(text: string): string {
    return text.replace(/(,| \|)\n(?=\S)/g, (broken, end: string) => {
      const sign = end.trim();
      if (this.lines.some((line) => line.endsWith(sign))) return broken;
      return this.pairs.has(`${sign} `) ? `${end} ` : end;
    });
  }

  /** A sentence parts by commas what the input may have on lines, or between spaces. */
  unlist(text: string): string {
    return this.kinds.has(',') ? text : text.replaceAll(', ', this.lines.length === 1 ? ' ' : '\n');
  }

  fits(text: string): boolean {
    return this.allows(text) && this.isCoveredBy(text);
  }
}
