/**
 * From a file as someone saved it to the one form that parsers read: UTF-8, every line ended by LF and
 * trimmed, tabs and no-break spaces as spaces, no invisible characters, and at the two ends no blank line,
 * Markdown fence or puzzle heading.
 *
 * Lines between are never dropped and characters within a line never merged, so a place in the
 * normal form leads back to its place in the file.
 */
import { Byte } from './byte';
import { decode } from './encoding';

export interface NormalForm {
  readonly bytes: Uint8Array;
  readonly lineCount: number;
  /** How many lines of the file come before the first line of `bytes`. */
  readonly skippedLines: number;
}

const CTRL_Z = 26;
const HEADING = /^(?:#+ +)?\\?-{3} +Day +\d+: .*-{3}$/i;
const OPENING_FENCE = /^`{3,} ?[\w-]*$/;
const CLOSING_FENCE = /^`{3,}$/;
const LONGEST_MARGIN_LINE = 200;

/** The length in bytes of the space, tab or no-break space at `at`, or 0 if something else is there. */
export function blankLength(utf8: Uint8Array, at: number): number {
  if (utf8[at] === Byte.Space || utf8[at] === Byte.Tab) return 1;
  if (utf8[at] === 0xc2 && utf8[at + 1] === 0xa0) return 2;
  return [0xe280af, 0xe28087].includes(threeBytes(utf8, at)) ? 3 : 0;
}

/** Likewise for the zero-width characters U+200B to U+200D, U+2060 and U+FEFF. */
export function invisibleLength(utf8: Uint8Array, at: number): number {
  return [0xe2808b, 0xe2808c, 0xe2808d, 0xe281a0, 0xefbbbf].includes(threeBytes(utf8, at)) ? 3 : 0;
}

function threeBytes(utf8: Uint8Array, at: number): number {
  return (utf8[at] << 16) | (utf8[at + 1] << 8) | utf8[at + 2];
}

export function normalise(utf8: Uint8Array): NormalForm {
  let length = utf8.length;
  while (length > 0 && [Byte.Newline, Byte.Return, CTRL_Z].includes(utf8[length - 1])) length--;
  // The last line gets its end, and the zeros after it let `cleanLines` read four bytes at a time.
  const copy = new Uint8Array(length + 5);
  copy.set(utf8.subarray(0, length));
  copy[length] = Byte.Newline;
  return withoutHeading(withoutFences(withoutHeading(withoutBlankMargins(cleanLines(copy, length + 1)))));
}

/** Unifies line ends and blanks, and trims each line. Works in place, as the text can only get shorter. */
function cleanLines(text: Uint8Array, end: number): NormalForm {
  const words = new DataView(text.buffer);
  let length = 0;
  let lineStart = 0;
  let lineCount = 0;
  for (let at = 0; at < end; at++) {
    if (length > lineStart) {
      // Four bytes at once: one below a space borrows into its top bit, and one past ASCII has that set.
      for (let four; (((four = words.getInt32(at, true)) | (four - 0x20202020)) & 0x80808080) === 0;) {
        words.setInt32(length, four, true);
        at += 4;
        length += 4;
      }
    }
    const byte = text[at];
    if (byte > Byte.Space && byte < 128) text[length++] = byte;
    else if (byte === Byte.Newline || byte === Byte.Return) {
      if (byte === Byte.Return && text[at + 1] === Byte.Newline) at++;
      while (length > lineStart && text[length - 1] === Byte.Space) length--;
      text[length++] = Byte.Newline;
      lineStart = length;
      lineCount++;
    } else if (blankLength(text, at) > 0) {
      at += blankLength(text, at) - 1;
      if (length > lineStart) text[length++] = Byte.Space;
    } else if (invisibleLength(text, at) > 0) at += 2;
    else text[length++] = byte;
  }
  return { bytes: text.subarray(0, length), lineCount, skippedLines: 0 };
}

function withoutHeading(form: NormalForm): NormalForm {
  const start = form.bytes.indexOf(Byte.Newline) + 1;
  if (form.bytes[start - 2] !== Byte.Minus || !lineMatches(form, 0, start, HEADING)) return form;
  return withoutBlankMargins({
    bytes: form.bytes.subarray(start),
    lineCount: form.lineCount - 1,
    skippedLines: form.skippedLines + 1,
  });
}

function withoutFences(form: NormalForm): NormalForm {
  const { bytes, lineCount, skippedLines } = form;
  if (lineCount < 2 || bytes[0] !== Byte.Backtick) return form;
  const start = bytes.indexOf(Byte.Newline) + 1;
  const end = bytes.lastIndexOf(Byte.Newline, bytes.length - 2) + 1;
  if (!lineMatches(form, 0, start, OPENING_FENCE) || !lineMatches(form, end, bytes.length, CLOSING_FENCE))
    return form;
  return withoutBlankMargins({
    bytes: bytes.subarray(start, end),
    lineCount: lineCount - 2,
    skippedLines: skippedLines + 1,
  });
}

function lineMatches({ bytes }: NormalForm, start: number, end: number, pattern: RegExp): boolean {
  return end - start < LONGEST_MARGIN_LINE && pattern.test(decode(bytes.subarray(start, end - 1)));
}

function withoutBlankMargins({ bytes, lineCount, skippedLines }: NormalForm): NormalForm {
  let start = 0;
  let end = bytes.length;
  while (start < end && bytes[start] === Byte.Newline) start++;
  while (end > start && bytes[end - 2] === Byte.Newline) end--;
  return {
    bytes: bytes.subarray(start, end),
    lineCount: lineCount - start - (bytes.length - end),
    skippedLines: skippedLines + start,
  };
}
