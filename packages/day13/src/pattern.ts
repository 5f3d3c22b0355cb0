import { alphabet, Byte, gridError, type Input, type Scanner } from '@aoc/core';

/** The rows of a pattern, or its columns: cell c of line l is `bytes[start + l * lineStep + c * cellStep]`. */
export interface Lines {
  readonly bytes: Uint8Array;
  readonly start: number;
  readonly count: number;
  readonly lineStep: number;
  readonly length: number;
  readonly cellStep: number;
}

export interface Pattern {
  readonly input: Input;
  readonly rows: Lines;
  readonly columns: Lines;
}

const CELLS = alphabet('.#', '"." or "#"');

function isRow(bytes: Uint8Array, start: number, width: number): boolean {
  for (let at = start; at < start + width; at++) if (!(CELLS.codes[bytes[at]] <= 1)) return false;
  return bytes[start + width] === Byte.Newline;
}

/** Takes a pattern and the blank lines after it. Its cells stay where they are, in the input. */
export function readPattern(scan: Scanner): Pattern {
  const { input, bytes, at: start } = scan;
  const width = bytes.indexOf(Byte.Newline, start) - start;
  let height = 0;
  for (; !scan.atEnd() && !scan.atLineEnd(); height++, scan.at += width + 1)
    if (!isRow(bytes, scan.at, width)) throw gridError(input, CELLS, start);
  if (!scan.atEnd()) scan.endLine();
  return {
    input,
    rows: { bytes, start, count: height, lineStep: width + 1, length: width, cellStep: 1 },
    columns: { bytes, start, count: width, lineStep: 1, length: height, cellStep: width + 1 },
  };
}

/** The cells in which two lines differ, counted no further than `most`. */
export function differences(lines: Lines, a: number, b: number, most: number): number {
  const { bytes, start, lineStep, length, cellStep } = lines;
  const shift = (b - a) * lineStep;
  let count = 0;
  for (let cell = 0, at = start + a * lineStep; cell < length && count < most; cell++, at += cellStep)
    count += +(bytes[at] !== bytes[at + shift]);
  return count;
}
