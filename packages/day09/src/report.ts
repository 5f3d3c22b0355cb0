import { Byte, type Exact, type Input } from '@aoc/core';

const MOST_DIGITS = 10_000;
/** Any number of this many digits is a safe integer. */
const SAFE_DIGITS = 15;
/** Every even integer from here to far beyond is a double. */
const FIRST_LARGE = 2 ** 53;

export interface Report {
  readonly rowCount: number;
  /** Row r is `values[starts[r]]` up to `values[starts[r + 1]]`. */
  readonly starts: Int32Array;
  /** A safe integer stands for itself, and FIRST_LARGE + 2i for `large[i]`. */
  readonly values: Float64Array;
  readonly large: bigint[];
}

export function valueAt({ values, large }: Report, index: number): Exact {
  const value = values[index];
  return value < FIRST_LARGE ? value : large[(value - FIRST_LARGE) / 2];
}

export function parseReport(input: Input): Report {
  const { bytes } = input;
  const starts = new Int32Array(input.lineCount + 1);
  const values = new Float64Array(bytes.length >> 1);
  const large: bigint[] = [];
  let rowCount = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] !== Byte.Newline) at = readRow(input, at, rowCount++, starts, values, large);
  }
  return { rowCount, starts, values, large };
}

/** Gives the offset of the row's newline. */
function readRow(
  input: Input,
  from: number,
  row: number,
  starts: Int32Array,
  values: Float64Array,
  large: bigint[],
): number {
  const { bytes } = input;
  let count = starts[row];
  let at = from;
  let byte = bytes[at];
  while (byte !== Byte.Newline) {
    const sign = byte === Byte.Minus ? -1 : 1;
    if (sign < 0) byte = bytes[++at];
    const start = at;
    let value = 0;
    for (; byte >= Byte.Zero && byte <= Byte.Nine; byte = bytes[++at])
      value = value * 10 + (byte - Byte.Zero);
    if (at === start) throw input.expected(at, sign < 0 ? 'a digit' : 'a number');
    if (at - start <= SAFE_DIGITS) values[count++] = sign * value;
    else values[count++] = FIRST_LARGE + 2 * (large.push(BigInt(sign) * readLarge(input, start, at)) - 1);
    if (byte !== Byte.Space && byte !== Byte.Newline)
      throw input.expected(at, 'a space or the end of the line');
    while (byte === Byte.Space) byte = bytes[++at];
  }
  starts[row + 1] = count;
  return at;
}

function readLarge(input: Input, start: number, end: number): bigint {
  if (end - start > MOST_DIGITS) throw input.expected(start, `a number of at most ${MOST_DIGITS} digits`);
  if (end - start > 2 * SAFE_DIGITS) return BigInt(input.slice(start, end));
  // Two safe halves are far quicker than a string.
  const middle = end - SAFE_DIGITS;
  return readSafe(input.bytes, start, middle) * 1_000_000_000_000_000n + readSafe(input.bytes, middle, end);
}

function readSafe(bytes: Uint8Array, start: number, end: number): bigint {
  let value = 0;
  for (let at = start; at < end; at++) value = value * 10 + (bytes[at] - Byte.Zero);
  return BigInt(value);
}
