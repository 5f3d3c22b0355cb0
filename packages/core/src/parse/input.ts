import { InputError } from './errors';
import { normalise, toUtf8, type NormalForm } from './normalise';
import { describeAt, placeOf, quote } from './place';
import { decode } from './platform';

export const MAX_INPUT_BYTES = 256 * 2 ** 20;

export function inputTooLarge(): InputError {
  return new InputError('the input is larger than the limit of 256 MiB');
}

/** A puzzle input, the same however the file was saved. */
export class Input {
  /** The normal form (see normalise.ts). Unless empty, it ends with one newline, which stops every scan. */
  readonly bytes: Uint8Array;
  /** Blank lines count, so this is an upper bound on the records, fit for sizing arrays. */
  readonly lineCount: number;
  private readonly form: NormalForm;
  private readonly saved: Uint8Array;

  constructor(source: string | Uint8Array) {
    if (source.length > MAX_INPUT_BYTES) throw inputTooLarge();
    this.saved = toUtf8(source);
    this.form = normalise(this.saved);
    this.bytes = this.form.bytes;
    this.lineCount = this.form.lineCount;
  }

  /** The text with each line trimmed, and no final newline. */
  get text(): string {
    return decode(this.bytes.subarray(0, -1));
  }

  /**
   * The text with its final newline, if `form` matches it. On a first run a pattern checks a byte many times
   * faster than a loop can, so a parser may test for the usual form and then read it unchecked. The parser
   * must also have a general way: a file that was untidy or is over 1 MiB matches nothing.
   */
  textIf(form: RegExp): string | undefined {
    const { text } = this.form;
    return text !== undefined && form.test(text) ? text : undefined;
  }

  get lines(): string[] {
    return this.text.split('\n');
  }

  /** The lines that are not blank, each with its line number in the saved file. */
  get records(): { text: string; line: number }[] {
    return this.lines.flatMap((text, index) =>
      text === '' ? [] : [{ text, line: this.form.skippedLines + index + 1 }],
    );
  }

  /** The text with all its spaces, for puzzles in which indentation means something. */
  get verbatim(): string {
    return decode(this.saved).replace(/\r\n?/g, '\n').replace(/\n$/, '');
  }

  slice(start: number, end: number): string {
    return decode(this.bytes.subarray(start, end));
  }

  /** A piece of the input fit for a message: quoted, printable and short. */
  quote(start: number, end: number): string {
    return quote(this.bytes, start, end);
  }

  /** The line of the saved file that holds an offset of `bytes`. Takes linear time: for messages only. */
  lineAt(offset: number): number {
    return placeOf(offset, this.form, this.saved).line;
  }

  error(offset: number, message: string): InputError {
    return new InputError(message, placeOf(offset, this.form, this.saved));
  }

  /** "expected …, found …" at an offset of `bytes`. */
  expected(offset: number, what: string, found: string = describeAt(this.bytes, offset)): InputError {
    return this.error(offset, `expected ${what}, found ${found}`);
  }
}
