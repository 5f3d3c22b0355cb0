/** White space means nothing on this day, even inside a label or a number. */
import { Byte, Input } from '@aoc/core';

/** The length in bytes of the white space character at `at`, or 0 if something else is there. */
function spaceLength(bytes: Uint8Array, at: number): number {
  const byte = bytes[at];
  if (byte < 128) return +(byte === Byte.Space || (byte >= Byte.Tab && byte <= Byte.Return));
  // No-break spaces are plain ones by now. All other white space has three bytes in UTF-8.
  if (byte >> 4 !== 0b1110 || bytes[at + 1] >> 6 !== 0b10 || bytes[at + 2] >> 6 !== 0b10) return 0;
  const code = ((byte & 15) << 12) | ((bytes[at + 1] & 63) << 6) | (bytes[at + 2] & 63);
  return code >= 0x800 && /\s/.test(String.fromCharCode(code)) ? 3 : 0;
}

/** The input without white space, and with a question mark for each other byte that is not ASCII. */
export function withoutSpaces({ bytes }: Input): Input {
  const kept = new Uint8Array(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length;) {
    const space = spaceLength(bytes, at);
    if (space === 0) kept[length++] = bytes[at] < 128 ? bytes[at] : Byte.Question;
    at += space || 1;
  }
  return new Input(kept.subarray(0, length));
}

/** Leads from an offset in `withoutSpaces(input)` back to one in the input. */
export function offsetWithSpaces({ bytes }: Input, offset: number): number {
  for (let at = 0, left = offset; at < bytes.length;) {
    const space = spaceLength(bytes, at);
    if (space === 0 && left-- === 0) return at;
    at += space || 1;
  }
  return bytes.length - 1;
}
