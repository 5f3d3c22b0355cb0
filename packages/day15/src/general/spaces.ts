/** White space means nothing on this day, even inside a label or a number. */
import { Byte, Input, type InputError } from '@aoc/core';

/** The length in bytes of the white space character at `at`, or 0 if something else is there. */
function spaceLength(bytes: Uint8Array, at: number): number {
  const byte = bytes[at];
  if (byte < 128) return +(byte === Byte.Space || (byte >= Byte.Tab && byte <= Byte.Return));
  // No-break spaces are ordinary ones by now. All other white space has three bytes in UTF-8.
  if (byte >> 4 !== 0b1110 || bytes[at + 1] >> 6 !== 0b10 || bytes[at + 2] >> 6 !== 0b10) return 0;
  const code = ((byte & 15) << 12) | ((bytes[at + 1] & 63) << 6) | (bytes[at + 2] & 63);
  return code >= 0x800 && /\s/.test(String.fromCharCode(code)) ? 3 : 0;
}

/** With a question mark for each other byte that is not ASCII. */
function keptBytes({ bytes }: Input): Uint8Array {
  const kept = new Uint8Array(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length;) {
    const space = spaceLength(bytes, at);
    if (space === 0) kept[length++] = bytes[at] < 128 ? bytes[at] : Byte.Question;
    at += space || 1;
  }
  return kept.subarray(0, length);
}

/** Leads from an offset in `keptBytes(input)` back to one in the input. */
function offsetWithSpaces({ bytes }: Input, offset: number): number {
  for (let at = 0, left = offset; at < bytes.length;) {
    const space = spaceLength(bytes, at);
    if (space === 0 && left-- === 0) return at;
    at += space || 1;
  }
  return bytes.length - 1;
}

/** The same input as one word. Its errors still point into the file as it was saved. */
export function withoutSpaces(saved: Input): Input {
  const { bytes } = saved;
  let end = 0;
  while (bytes[end] > Byte.Space && bytes[end] < 128) end++;
  if (end === bytes.length - 1) return saved;
  const input = new Input(keptBytes(saved));
  input.expected = (offset, what): InputError => saved.expected(offsetWithSpaces(saved, offset), what);
  if (input.bytes.length === 0) throw input.expected(0, 'a label');
  return input;
}
