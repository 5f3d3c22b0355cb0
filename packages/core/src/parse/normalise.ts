/**
 * From a file as someone saved it to the one form that parsers read: UTF-8, every line ended by LF and
 * trimmed, tabs and no-break spaces as spaces, no blank line or Markdown fence at either end.
 *
 * Lines between are never dropped and characters within a line never merged, so a place in the
 * normal form leads back to its place in the file.
 */
import { Byte } from './byte';
import { decode, encodeUtf8 } from './platform';

export interface NormalForm {
  readonly bytes: Uint8Array;
  readonly lineCount: number;
  /** How many lines of the file come before the first line of `bytes`. */
  readonly skippedLines: number;
  /** `bytes` as a string, if the file was tidy and fits in one chunk. */
  readonly text?: string;
}

/** The text as UTF-8 without a byte-order mark. */
export function toUtf8(source: string | Uint8Array): Uint8Array {
  const bytes = typeof source === 'string' ? encodeUtf8(source) : source;
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return bytes.subarray(3);
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return encodeUtf8(decode(bytes.subarray(2), 'utf-16le'));
  if (bytes[0] === 0xfe && bytes[1] === 0xff)
    return encodeUtf8(decode(swapPairs(bytes.subarray(2)), 'utf-16le'));
  return bytes;
}

function swapPairs(bytes: Uint8Array): Uint8Array {
  return Uint8Array.prototype.map.call(bytes, (_, index) => bytes[index ^ 1] ?? 0);
}

/** The length in bytes of the space, tab or no-break space at `at`, or 0 if something else is there. */
export function blankLength(utf8: Uint8Array, at: number): number {
  const byte = utf8[at];
  if (byte === Byte.Space || byte === Byte.Tab) return 1;
  if (byte === 0xc2 && utf8[at + 1] === 0xa0) return 2;
  const isNarrow = byte === 0xe2 && utf8[at + 1] === 0x80 && (utf8[at + 2] === 0xaf || utf8[at + 2] === 0x87);
  return isNarrow ? 3 : 0;
}

export function normalise(utf8: Uint8Array): NormalForm {
  let length = utf8.length;
  while (length > 0 && (utf8[length - 1] === Byte.Newline || utf8[length - 1] === Byte.Return)) length--;

  // A private copy, with the last line ended.
  const copy = new Uint8Array(length + 1);
  copy.set(utf8.subarray(0, length));
  copy[length] = Byte.Newline;

  // Most files are tidy, and most of the rest only have Windows line ends.
  const untouched = ifTidy(copy);
  if (untouched) return untouched;
  const bytes = withoutReturns(copy);
  return ifTidy(bytes) ?? withoutMargins(tidyLines(bytes));
}

/** Turns every CRLF and CR into LF, in place and a line at a time. The text must end with LF. */
function withoutReturns(text: Uint8Array): Uint8Array {
  let length = 0;
  let from = 0;
  for (let at = text.indexOf(Byte.Return); at >= 0; at = text.indexOf(Byte.Return, from)) {
    text.copyWithin(length, from, at);
    length += at - from;
    from = at + 1;
    if (text[from] !== Byte.Newline) text[length++] = Byte.Newline;
  }
  text.copyWithin(length, from);
  return text.subarray(0, length + text.length - from);
}

/** Printable ASCII, with no space on either side of a newline. */
const TIDY = /^(?:[ -~]*(?<! )\n(?! ))*[ -~]*$/;
const CHUNK_BYTES = 1 << 20;

/**
 * The normal form, unless a line needs tidying. The engine's own searches do all the work: unlike a loop of
 * ours, they are fast from the first call.
 */
function ifTidy(bytes: Uint8Array): NormalForm | undefined {
  if (bytes[0] <= Byte.Space || bytes[0] === Byte.Backtick) return undefined;
  let lineCount = 0;
  let text = '';
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    // Chunks overlap by a byte, so that no pair of bytes is parted.
    text = decode(bytes.subarray(start, start + CHUNK_BYTES + 1));
    if (!TIDY.test(text)) return undefined;
    lineCount += text.slice(0, CHUNK_BYTES).split('\n').length - 1;
  }
  return { bytes, lineCount, skippedLines: 0, text: bytes.length <= CHUNK_BYTES ? text : undefined };
}

/** Unifies blanks and trims each line. Works in place, as the text can only get shorter. */
function tidyLines(text: Uint8Array): NormalForm {
  let length = 0;
  let lineStart = 0;
  let lineCount = 0;
  for (let at = 0; at < text.length; at++) {
    const byte = text[at];
    if (byte > Byte.Space && byte < 128) {
      text[length++] = byte;
    } else if (byte === Byte.Newline) {
      while (length > lineStart && text[length - 1] === Byte.Space) length--;
      text[length++] = Byte.Newline;
      lineStart = length;
      lineCount++;
    } else {
      const blank = blankLength(text, at);
      if (blank === 0) text[length++] = byte;
      else {
        if (length > lineStart) text[length++] = Byte.Space;
        at += blank - 1;
      }
    }
  }
  return { bytes: text.subarray(0, length), lineCount, skippedLines: 0 };
}

function withoutMargins(form: NormalForm): NormalForm {
  const trimmed = withoutBlankMargins(form);
  const { bytes, lineCount, skippedLines } = trimmed;
  if (lineCount < 2 || bytes[0] !== Byte.Backtick) return trimmed;
  const start = bytes.indexOf(Byte.Newline) + 1;
  const end = bytes.lastIndexOf(Byte.Newline, bytes.length - 2) + 1;
  const isFenced =
    /^`{3,} ?[\w-]*\n$/.test(decode(bytes.subarray(0, start))) &&
    /^`{3,}\n$/.test(decode(bytes.subarray(end)));
  if (!isFenced) return trimmed;
  return withoutBlankMargins({
    bytes: bytes.subarray(start, end),
    lineCount: lineCount - 2,
    skippedLines: skippedLines + 1,
  });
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
