import { InputError, type Place } from '../day/errors';
import { CONTENT } from '../keys/content';
import { INSPECT } from '../show-value';
import { Byte } from './byte';
import { decode, toUtf8, utf16Order } from './encoding';
import { MAX_INPUT_BYTES, MAX_UTF16_BYTES, inputTooLarge, MOST_LINES, tooManyLines } from './limits';
import { normalise, type NormalForm } from './normalise';
import { describeAt, placeInLine, placeOf, quote } from './place';

/** A puzzle input, the same however the file was saved. Read it with `lines`, `ints`, `Grid.of` or `readLines`. */
export class Input {
  /** The normal form (see normalise.ts). Unless empty, it ends with one newline, which stops every scan. */
  readonly bytes: Uint8Array;
  /** Blank lines count, so this is an upper bound on the records, fit for sizing arrays. */
  readonly lineCount: number;
  /** How many lines of the saved file come before the text. */
  readonly skippedLines: number;
  private readonly form: NormalForm;
  private readonly saved: Uint8Array;
  #text: string | undefined;
  #decoded: string | undefined;

  constructor(source: string | Uint8Array) {
    if (source.length > MAX_INPUT_BYTES) throw inputTooLarge();
    if (source.length > MAX_UTF16_BYTES && typeof source !== 'string' && utf16Order(source))
      throw new InputError('the input is larger than the limit of 128 MiB for UTF-16; save it as UTF-8');
    this.saved = toUtf8(source);
    this.form = normalise(this.saved);
    ({ bytes: this.bytes, lineCount: this.lineCount, skippedLines: this.skippedLines } = this.form);
    if (this.skippedLines + this.lineCount > MOST_LINES)
      throw tooManyLines(this.skippedLines + this.lineCount);
  }

  /** The text with its spaces, and without the blank lines before and after it. `${input}` gives it too. */
  get text(): string {
    return (this.#text ??= this.lines.join('\n'));
  }

  /** The lines of `text`. */
  get lines(): string[] {
    return this.verbatim
      .replaceAll('\x1a', '')
      .replace(/[\u200b-\u200d\u2060\ufeff]/g, '')
      .replace(/[\u00a0\u2007\u202f]/g, ' ')
      .split('\n', this.skippedLines + this.lineCount)
      .slice(this.skippedLines);
  }

  /** The lines as a `Scanner` sees them: trimmed, and with tabs as spaces. */
  get trimmedLines(): string[] {
    return this.slice(0, -1).split('\n');
  }

  /** The lines that are not blank, trimmed, each with its line number in the saved file. */
  get records(): { text: string; line: number }[] {
    return this.trimmedLines.flatMap((text, index) =>
      text === '' ? [] : [{ text, line: this.skippedLines + index + 1 }],
    );
  }

  /** The whole file with all its spaces. */
  get verbatim(): string {
    return decode(this.saved).replace(/\r\n?/g, '\n').replace(/\n$/, '');
  }

  /** The text between two offsets of `bytes`. */
  slice(start: number, end: number): string {
    // Cutting a string is many times quicker than decoding, and where each character is one byte, it is the same.
    const decoded = (this.#decoded ??= decode(this.bytes));
    return decoded.length === this.bytes.length
      ? decoded.slice(start, end)
      : decode(this.bytes.subarray(start, end));
  }

  /** The offset of a tile in an input that is a grid without spaces, for `expected`. */
  offsetOf({ x, y }: { readonly x: number; readonly y: number }): number {
    return y * (this.bytes.indexOf(Byte.Newline) + 1) + x;
  }

  /** A piece of the input fit for a message: quoted, printable and short. */
  quote(start: number, end: number): string {
    return quote(this.bytes, start, end);
  }

  /** The line of the saved file that holds an offset of `bytes`. Takes linear time: for messages only. */
  lineAt(offset: number): number {
    return placeOf(offset, this.form, this.saved).line;
  }

  /** The place so many characters into a line of the saved file, whose first line is 1. */
  placeInLine(line: number, characters: number): Place {
    return placeInLine(this.saved, line, characters, false);
  }

  error(offset: number, message: string): InputError {
    return new InputError(message, placeOf(offset, this.form, this.saved));
  }

  /** "expected …, found …" at an offset of `bytes`. */
  expected(offset: number, what: string, found: string = describeAt(this.bytes, offset)): InputError {
    return this.error(offset, `expected ${what}, found ${found}`);
  }

  toString(): string {
    return this.text;
  }

  [CONTENT](): string {
    return this.text;
  }

  [INSPECT](): string {
    return this.text;
  }
}
