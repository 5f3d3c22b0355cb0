import { alphabet, Byte, Scanner, type Input } from '@aoc/core';

const CHARACTERS = alphabet({ abcdefghijklmnopqrstuvwxyz0123456789: 0 }, 'a letter or a digit');

export interface CalibrationDocument {
  readonly input: Input;
  readonly count: number;
  /** The offset of each line that is not blank, and then that of the input's end. */
  readonly starts: Int32Array;
}

export function parseDocument(input: Input): CalibrationDocument {
  const scan = new Scanner(input);
  const starts = new Int32Array(input.lineCount + 1);
  let count = 0;
  while (!scan.atEnd()) {
    skipLine(scan);
    starts[++count] = scan.at;
  }
  return { input, count, starts };
}

function skipLine(scan: Scanner): void {
  const { bytes } = scan;
  const { codes } = CHARACTERS;
  let at = scan.at;
  while (codes[bytes[at]] === 0) at++;
  scan.at = at;
  if (bytes[at] !== Byte.Newline) throw scan.expected(CHARACTERS.description);
  scan.endLine();
}
