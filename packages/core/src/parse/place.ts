/** Leads from an offset in the normal form back to the file as saved. Runs only when there is an error. */
import { Byte, isLetterOrDigit } from './byte';
import type { Place } from '../day/errors';
import { decode } from './encoding';
import { blankLength, invisibleLength, type NormalForm } from './normalise';

const EXCERPT_BEFORE = 60;
const EXCERPT_AFTER = 30;
const LONGEST_QUOTE = 20;

const startsCharacter = (byte: number): boolean => (byte & 0xc0) !== 0x80;
const endsLine = (byte: number): boolean => byte === Byte.Newline || byte === Byte.Return;

export function placeOf(offset: number, form: NormalForm, saved: Uint8Array): Place {
  let line = form.skippedLines + 1;
  let characters = 0;
  for (let at = 0; at < Math.min(offset, form.bytes.length - 1); at++) {
    if (form.bytes[at] === Byte.Newline) {
      line++;
      characters = 0;
    } else if (startsCharacter(form.bytes[at])) characters++;
  }

  return placeInLine(saved, line, characters, true);
}

/** The place that lies so many visible characters into a line of the file, or past its indent. */
export function placeInLine(
  saved: Uint8Array,
  line: number,
  characters: number,
  skipsIndent: boolean,
): Place {
  const lineStart = startOfLine(saved, line);
  let at = lineStart;
  let column = 1;
  for (let passed = 0; at < saved.length && !endsLine(saved[at]); column++) {
    const wasDropped =
      invisibleLength(saved, at) > 0 || (skipsIndent && passed === 0 && blankLength(saved, at) > 0);
    if (!wasDropped && passed++ === characters) break;
    at = skipCharacters(saved, at, 1);
  }

  let from = Math.max(lineStart, at - EXCERPT_BEFORE);
  while (from < at && !startsCharacter(saved[from])) from++;
  const to = skipCharacters(saved, at, EXCERPT_AFTER);
  const before = (from > lineStart ? '…' : '') + decode(saved.subarray(from, at));
  const after = decode(saved.subarray(at, to)) + (to < saved.length && !endsLine(saved[to]) ? '…' : '');
  return {
    line,
    column,
    excerpt: printable(before + after),
    caret: [...before].length,
  };
}

function startOfLine(saved: Uint8Array, line: number): number {
  let at = 0;
  for (let current = 1; current < line && at < saved.length; at++) {
    if (saved[at] === Byte.Return && saved[at + 1] === Byte.Newline) at++;
    if (endsLine(saved[at])) current++;
  }
  return at;
}

function skipCharacters(saved: Uint8Array, from: number, count: number): number {
  let at = from;
  for (let left = count; left > 0 && at < saved.length && !endsLine(saved[at]); left--) {
    const longest = Math.min(saved.length, at + (saved[at] < 128 ? 1 : 4));
    do at++;
    while (at < longest && !startsCharacter(saved[at]));
  }
  return at;
}

/** Text that cannot steer a terminal: each control or invisible character becomes one visible one. */
export function printable(text: string): string {
  return text.replaceAll('\t', ' ').replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '\ufffd');
}

/** Names what stands at an offset: a whole word or number if one starts there, else one character. */
export function describeAt(bytes: Uint8Array, offset: number): string {
  if (offset >= bytes.length) return 'the end of the input';
  const byte = bytes[offset];
  if (byte === Byte.Newline)
    return offset > 0 && bytes[offset - 1] === Byte.Newline ? 'a blank line' : 'the end of the line';
  if (byte === Byte.Space) return 'a space';
  if (byte < Byte.Space || byte > Byte.Tilde) {
    const [character] = decode(bytes.subarray(offset, offset + 4));
    if (character === '\ufffd' && !(byte === 0xef && bytes[offset + 1] === 0xbf))
      return `the byte 0x${byte.toString(16).toUpperCase()}; the file is not UTF-8, so save it as that`;
    if (character === '\ufffd') return 'the character U+FFFD, which shows that a file was not saved as UTF-8';
    const code = `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
    return printable(character) === '\ufffd' ? `the character ${code}` : `"${character}" (${code})`;
  }
  let end = offset + 1;
  if (isLetterOrDigit(byte) && !(offset > 0 && isLetterOrDigit(bytes[offset - 1]))) {
    while (end - offset <= LONGEST_QUOTE && isLetterOrDigit(bytes[end])) end++;
  }
  return quote(bytes, offset, end);
}

export function quote(bytes: Uint8Array, start: number, end: number): string {
  // No character has more than four bytes.
  return quoted(decode(bytes.subarray(start, Math.min(end, start + 4 * (LONGEST_QUOTE + 1)))));
}

/** A name or other text fit for a message: in quotation marks, and cut short if it is long. */
export function quoted(text: string): string {
  return `"${printable(text.slice(0, LONGEST_QUOTE))}${text.length > LONGEST_QUOTE ? '…' : ''}"`;
}
