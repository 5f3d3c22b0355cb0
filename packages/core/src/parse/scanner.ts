import { Byte, isDigit, lowerCase } from './byte';
import type { InputError } from './errors';
import type { Input } from './input';

const LARGEST_NUMBER = 9007199254740991;

/** 1 for 0-9, A-Z and a-z. */
const IN_WORD = new Uint8Array(256).fill(1, 48, 58).fill(1, 65, 91).fill(1, 97, 123);

/**
 * Reads tokens from an input without making strings. Spaces before a token are skipped, so they are
 * optional round punctuation; `gap` demands one where two words or numbers meet. A hot loop may read
 * `bytes` itself, and set `at` before it calls back. The usual case makes no further call, as calls are
 * dear until the engine has optimised a parser.
 */
export class Scanner {
  readonly bytes: Uint8Array;
  at = 0;

  constructor(readonly input: Input) {
    this.bytes = input.bytes;
  }

  atEnd(): boolean {
    return this.at >= this.bytes.length;
  }

  /** Skips spaces and gives the next byte, leaving `at` on it. Not to be called at the end of the input. */
  peek(): number {
    const bytes = this.bytes;
    let at = this.at;
    while (bytes[at] === Byte.Space) at++;
    this.at = at;
    return bytes[at];
  }

  atLineEnd(): boolean {
    return this.peek() === Byte.Newline;
  }

  /** Takes this byte if it comes next. */
  accept(byte: Byte): boolean {
    const next = this.bytes[this.at];
    if (next !== byte && (next !== Byte.Space || this.peek() !== byte)) return false;
    this.at++;
    return true;
  }

  expect(byte: Byte): void {
    if (this.bytes[this.at] !== byte && this.peek() !== byte)
      throw this.expected(`"${String.fromCharCode(byte)}"`);
    this.at++;
  }

  gap(): void {
    if (this.bytes[this.at] !== Byte.Space) throw this.expected('a space');
    this.at++;
  }

  /** Takes the end of the line and any blank lines after it. `what` names all that could have come here. */
  endLine(what = 'the end of the line'): void {
    const bytes = this.bytes;
    if (bytes[this.at] !== Byte.Newline && this.peek() !== Byte.Newline) throw this.expected(what);
    let at = this.at + 1;
    while (at < bytes.length && bytes[at] === Byte.Newline) at++;
    this.at = at;
  }

  /** Takes this whole word of letters, in any case, if it comes next. */
  acceptKeyword(word: string): boolean {
    this.peek();
    const { bytes, at } = this;
    for (let index = 0; index < word.length; index++) {
      if (lowerCase(bytes[at + index]) !== lowerCase(word.charCodeAt(index))) return false;
    }
    if (IN_WORD[bytes[at + word.length]] === 1) return false;
    this.at = at + word.length;
    return true;
  }

  keyword(word: string): void {
    if (!this.acceptKeyword(word)) throw this.expected(`"${word}"`);
  }

  /** A number from 0 to 2^53 - 1. */
  integer(what = 'a number'): number {
    const bytes = this.bytes;
    let at = this.at;
    let byte = bytes[at];
    while (byte === Byte.Space) byte = bytes[++at];
    const start = at;
    let value = 0;
    for (; byte >= Byte.Zero && byte <= Byte.Nine; byte = bytes[++at])
      value = value * 10 + (byte - Byte.Zero);
    // Rounding never brings a value past the limit back under it, so one check at the end is enough.
    if (at === start || value > LARGEST_NUMBER) throw this.badInteger(start, at, what);
    this.at = at;
    return value;
  }

  signedInteger(what = 'a number'): number {
    if (!this.accept(Byte.Minus)) return this.integer(what);
    if (!isDigit(this.bytes[this.at])) throw this.expected('a digit');
    return 0 - this.integer(what);
  }

  /** Takes a run of letters and digits, and gives the offset at which it starts. It ends at `at`. */
  word(what: string): number {
    const bytes = this.bytes;
    let at = this.at;
    while (bytes[at] === Byte.Space) at++;
    const start = at;
    while (IN_WORD[bytes[at]] === 1) at++;
    this.at = at;
    if (at === start) throw this.expected(what);
    return start;
  }

  /** "expected …, found …" at the current place. */
  expected(what: string): InputError {
    return this.input.expected(this.at, what);
  }

  private badInteger(start: number, end: number, what: string): InputError {
    return this.input.expected(
      start,
      start === end ? what : `${what} of at most ${LARGEST_NUMBER} (2^53 - 1)`,
    );
  }
}
