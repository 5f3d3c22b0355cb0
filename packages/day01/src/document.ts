import { alphabet, Byte, type Input } from '@aoc/core';

const CHARACTERS = alphabet({ abcdefghijklmnopqrstuvwxyz0123456789: 0 }, 'a letter or a digit');
const ONLY_CHARACTERS = /^[a-z\d\n]*$/i;

export interface CalibrationDocument {
  readonly input: Input;
  readonly count: number;
  /** The offset of each line that is not blank, and then that of the input's end. */
  readonly starts: Int32Array;
}

export function parseDocument(input: Input): CalibrationDocument {
  const starts = new Int32Array(input.lineCount + 1);
  const { bytes } = input;
  const checked = input.textIf(ONLY_CHARACTERS);
  let count = 0;
  for (let at = 0; at < bytes.length; starts[++count] = at) {
    at = checked === undefined ? checkedLineEnd(input, at) : checked.indexOf('\n', at);
    while (at < bytes.length && bytes[at] === Byte.Newline) at++;
  }
  return { input, count, starts };
}

function checkedLineEnd(input: Input, start: number): number {
  const { bytes } = input;
  const { codes } = CHARACTERS;
  let at = start;
  while (codes[bytes[at]] === 0) at++;
  if (bytes[at] === Byte.Newline) return at;
  throw input.expected(at, CHARACTERS.description);
}
