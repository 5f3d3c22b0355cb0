import type { InputError } from '../day/errors';
import { narrow, type Exact } from '../math/exact';
import { listChoices, NOT_IN_ALPHABET, type Alphabet } from './alphabet';
import { Byte, isDigit, isLetterOrDigit, lowerCase } from './byte';
import type { Input } from './input';
import { MOST_ITEMS, TOO_MANY_ITEMS } from './limits';

const LARGEST_NUMBER = Number.MAX_SAFE_INTEGER;
/** Any number of this many digits is a safe integer. */
const SAFE_DIGITS = 15;
const MOST_DIGITS = 10_000;

/**
 * Reads an input token by token, and refuses what does not fit with its line and column. Spaces before a token
 * are skipped, so they are optional round punctuation; `gap` demands one where two words or numbers meet.
 * A `what` completes "expected …" in the error.
 * @example
 * function readGame(scan: Scanner): Game { // Game 7: 3 14 15
 *   scan.keyword('Game');
 *   const id = scan.integer('a game id');
 *   scan.expect(':');
 *   return { id, scores: scan.integers() };
 * }
 * const games = readLines(input, readGame);
 */
export class Scanner {
  readonly bytes: Uint8Array;
  /** The offset in `bytes` of what comes next. */
  at = 0;
  private itemsLeft = MOST_ITEMS;
  /** How far the line ends have been counted, and how many there were. */
  private countedTo = 0;
  private lineEnds = 0;

  constructor(readonly input: Input) {
    this.bytes = input.bytes;
  }

  /** The number of the line that is being read, in the file as saved. */
  get line(): number {
    const { bytes, at } = this;
    if (at < this.countedTo) this.countedTo = this.lineEnds = 0;
    for (let next = this.countedTo; next < at; next++) if (bytes[next] === Byte.Newline) this.lineEnds++;
    this.countedTo = at;
    return this.input.skippedLines + this.lineEnds + 1;
  }

  /** The place of the next token, to give to `expected` if a fault shows only later. */
  mark(): number {
    this.peek();
    return this.at;
  }

  atEnd(): boolean {
    return this.at >= this.bytes.length;
  }

  /** Skips spaces and gives the next byte, leaving `at` on it. */
  peek(): number {
    let byte = this.bytes[this.at];
    while (byte === Byte.Space) byte = this.bytes[++this.at];
    return byte;
  }

  atLineEnd(): boolean {
    return this.peek() === Byte.Newline;
  }

  /** Whether this character comes next. It is not taken. */
  sees(character: string): boolean {
    return this.peek() === character.charCodeAt(0);
  }

  seesDigit(): boolean {
    // Once any day has peeked past the end, the engine makes `peek` slower for all.
    return !this.atEnd() && isDigit(this.peek());
  }

  /** Takes this punctuation, such as `':'` or `'->'`, if it comes next. */
  accept(mark: string | Byte): boolean {
    if (this.peek() !== (typeof mark === 'string' ? mark.charCodeAt(0) : mark)) return false;
    if (typeof mark === 'string' && mark.length > 1) return this.acceptAllOf(mark);
    this.at++;
    return true;
  }

  expect(mark: string | Byte, what?: string): void {
    if (!this.accept(mark)) throw this.missing(mark, what);
  }

  gap(): void {
    if (this.bytes[this.at] !== Byte.Space) throw this.expected('a space');
    this.at++;
  }

  /** Takes the end of the line and any blank lines after it. `what` names all that could have come here. */
  endLine(what = 'the end of the line'): void {
    if (!this.atLineEnd()) throw this.expected(what);
    do this.at++;
    while (!this.atEnd() && this.bytes[this.at] === Byte.Newline);
  }

  /** Takes this whole word of letters, in any case, if it comes next. */
  acceptKeyword(word: string): boolean {
    if (lowerCase(this.peek()) !== lowerCase(word.charCodeAt(0))) return false;
    const { bytes, at } = this;
    for (let index = 1; index < word.length; index++)
      if (lowerCase(bytes[at + index]) !== lowerCase(word.charCodeAt(index))) return false;
    if (isLetterOrDigit(bytes[at + word.length])) return false;
    this.at = at + word.length;
    return true;
  }

  keyword(word: string): void {
    if (!this.acceptKeyword(word)) throw this.expected(`"${word}"`);
  }

  /** Whichever of these words comes next, in any case. */
  oneOf<const Word extends string>(words: readonly Word[]): Word {
    for (const word of words) if (this.acceptKeyword(word)) return word;
    throw this.expected(listChoices(words));
  }

  /** The code of the very next character. It skips no spaces, as symbols stand side by side; `peek` does. */
  symbol({ codes, description }: Alphabet): number {
    const code = codes[this.bytes[this.at]];
    if (code === NOT_IN_ALPHABET || this.atEnd()) throw this.expected(description);
    this.at++;
    return code;
  }

  /** One or more of an alphabet's characters, side by side and as typed. */
  symbols({ codes, description }: Alphabet): string {
    const { bytes } = this;
    const start = this.mark();
    let at = start;
    while (at < bytes.length && codes[bytes[at]] !== NOT_IN_ALPHABET) at++;
    if (at === start) throw this.expected(description);
    this.at = at;
    return this.input.slice(start, at);
  }

  /** A number from 0 to 2^53 - 1. */
  integer(what = 'a number'): number {
    const { bytes } = this;
    let byte = this.peek();
    let { at } = this;
    let value = 0;
    for (; isDigit(byte); byte = bytes[++at]) value = value * 10 + (byte - Byte.Zero);
    // Rounding never brings a value past the limit back under it, so one check at the end is enough.
    if (at === this.at || value > LARGEST_NUMBER) throw this.badInteger(what);
    this.at = at;
    return value;
  }

  signedInteger(what = 'a number'): number {
    return this.acceptMinus() ? 0 - this.integer(what) : this.integer(what);
  }

  /** The numbers, from 0 up, that come next with spaces between them. There may be none. */
  integers(what = 'a number'): number[] {
    const values: number[] = [];
    while (this.seesDigit()) {
      this.countItem();
      values.push(this.integer(what));
    }
    return trimmed(values);
  }

  /** The digits of a number that may be long: up to 10,000. */
  digits(what = 'a number'): string {
    if (!this.seesDigit()) throw this.expected(what);
    const start = this.at;
    while (isDigit(this.bytes[this.at])) this.at++;
    if (this.at - start > MOST_DIGITS) throw this.expected(`${what} of at most ${MOST_DIGITS} digits`, start);
    return this.input.slice(start, this.at);
  }

  /** A number of either sign and up to 10,000 digits: a BigInt if it is past 2^53. */
  longInteger(what = 'a number'): Exact {
    const isNegative = this.acceptMinus();
    const { bytes } = this;
    let { at } = this;
    let value = 0;
    for (; isDigit(bytes[at]); at++) value = value * 10 + (bytes[at] - Byte.Zero);
    if (at === this.at || at - this.at > SAFE_DIGITS)
      return narrow(BigInt(this.digits(what)) * (isNegative ? -1n : 1n));
    this.at = at;
    return isNegative ? 0 - value : value;
  }

  /** A run of letters and digits, as typed. `Names` gives numbers in place of strings. */
  name(what = 'a name'): string {
    const start = this.skipName(what);
    return this.input.slice(start, this.at);
  }

  /** Takes a run of letters and digits, and gives the offset at which it starts. It ends at `at`. */
  skipName(what: string): number {
    if (!isLetterOrDigit(this.peek())) throw this.expected(what);
    const start = this.at;
    let at = start + 1;
    while (isLetterOrDigit(this.bytes[at])) at++;
    this.at = at;
    return start;
  }

  /** One item or more, with this punctuation between them. */
  separatedBy<T>(mark: string, readItem: (scan: Scanner) => T): T[] {
    const items: T[] = [];
    do {
      this.countItem();
      items.push(readItem(this));
    } while (this.accept(mark));
    return trimmed(items);
  }

  /** Items for as long as `hasMore` says, which by default is to the end of the line. There may be none. */
  repeat<T>(readItem: (scan: Scanner) => T, hasMore: (scan: Scanner) => boolean = isInLine): T[] {
    const items: T[] = [];
    while (!this.atEnd() && hasMore(this)) {
      this.countItem();
      items.push(readItem(this));
    }
    return trimmed(items);
  }

  /** "expected …, found …" at the current place, or at an earlier offset. */
  expected(what: string, at = this.at): InputError {
    return this.input.expected(at, what);
  }

  // The rare ways and the errors stand apart, which keeps the methods above small enough for the engine to inline.

  private acceptAllOf(mark: string): boolean {
    for (let index = 1; index < mark.length; index++)
      if (this.bytes[this.at + index] !== mark.charCodeAt(index)) return false;
    this.at += mark.length;
    return true;
  }

  private missing(mark: string | Byte, what: string | undefined): InputError {
    return this.expected(what ?? `"${typeof mark === 'string' ? mark : String.fromCharCode(mark)}"`);
  }

  private badInteger(what: string): InputError {
    return this.expected(this.seesDigit() ? `${what} of at most ${LARGEST_NUMBER} (2^53 - 1)` : what);
  }

  private countItem(): void {
    if (--this.itemsLeft < 0) throw this.input.error(this.at, TOO_MANY_ITEMS);
  }

  private acceptMinus(): boolean {
    if (this.peek() !== Byte.Minus) return false;
    if (!isDigit(this.bytes[++this.at])) throw this.expected('a digit');
    return true;
  }
}

/** A list that grew by `push` has room for 17 items or more. Millions of short ones would fill the heap with that. */
const trimmed = <T>(items: T[]): T[] => items.slice();

const isInLine = (scan: Scanner): boolean => !scan.atLineEnd();
