import { InputError } from '../day/errors';
import { decode, toUtf8, utf16Order } from './encoding';
import { normalise, type NormalForm } from './normalise';
import { describeAt, placeOf, quote } from './place';

export const MAX_INPUT_BYTES = 256 * 2 ** 20;
/** Decoding takes several times the file's size. */
const MAX_UTF16_BYTES = 128 * 2 ** 20;

export function inputTooLarge(): InputError {
  return new InputError('the input is larger than the limit of 256 MiB');
}

/** A puzzle input, the same however the file was saved. Read it with `lines`, `ints`, `Grid.of` or `readLines`. */
export class Input {
  /** The normal form (see normalise.ts). Unless empty, it ends with one newline, which stops every scan. */
  readonly bytes: Uint8Array;
  /** Blank lines count, so this is an upper bound on the records, fit for sizing arrays. */
  readonly lineCount: number;
  /** How many lines of the saved file come before the text. */
  readonly skippedLines: number;
  /** Whether `text` or `lines` was read. If the file is indented, the command then says that spaces were lost. */
  wasReadTrimmed = false;
  private readonly form: NormalForm;
  private readonly saved: Uint8Array;

  constructor(source: string | Uint8Array) {
    if (source.length > MAX_INPUT_BYTES) throw inputTooLarge();
    if (source.length > MAX_UTF16_BYTES && typeof source !== 'string' && utf16Order(source))
      throw new InputError('the input is larger than the limit of 128 MiB for UTF-16; save it as UTF-8');
    this.saved = toUtf8(source);
    this.form = normalise(this.saved);
    ({ bytes: this.bytes, lineCount: this.lineCount, skippedLines: this.skippedLines } = this.form);
  }

  /** The text with each line trimmed, and no final newline. */
  get text(): string {
    this.wasReadTrimmed = true;
    return decode(this.bytes.subarray(0, -1));
  }

  /** Each line trimmed. `lines(input)` keeps the spaces. */
  get lines(): string[] {
    return this.text.split('\n');
  }

  /** The lines that are not blank, trimmed, each with its line number in the saved file. */
  get records(): { text: string; line: number }[] {
    return this.lines.flatMap((text, index) =>
      text === '' ? [] : [{ text, line: this.skippedLines + index + 1 }],
    );
  }

  /** The whole file with all its spaces. */
  get verbatim(): string {
    return decode(this.saved).replace(/\r\n?/g, '\n').replace(/\n$/, '');
  }

  /** @deprecated One parser is enough. Gives the text with its final newline, if it is short ASCII that matches. */
  textIf(form: RegExp): string | undefined {
    if (this.bytes.length > 2 ** 20) return undefined;
    const text = decode(this.bytes);
    return !/[^\n -~]/.test(text) && form.test(text) ? text : undefined;
  }

  /** The text between two offsets of `bytes`. */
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
