import { alphabet, Byte, Scanner, type Input } from '@aoc/core';

/** Clockwise, as part 2 numbers them: bit 0 is the axis, and bit 1 is set for going backwards along it. */
export const DIRECTIONS = 'RDLU';

export const LONGEST_HEX_LENGTH = 0xfffff;

/** The colour that part 2 reads as this move. */
export function colourOf(direction: number, length: number): string {
  return `#${(length * 16 + direction).toString(16).padStart(6, '0')}`;
}

const DIRECTION = alphabet({ R: 0, D: 1, L: 2, U: 3 }, 'a direction (R, D, L, U)');
const HEX_DIGIT = alphabet(
  Object.fromEntries([...'0123456789abcdef'].map((digit, value) => [digit, value])),
  'a hex digit (a colour has six)',
);

/** One reading of the dig plan. */
export interface Moves {
  /** Indexes into DIRECTIONS. Read from a colour, one may be as high as 15. */
  readonly directions: Uint8Array;
  readonly lengths: Float64Array;
  /** The line on which a move stands, for messages. */
  lineOf(move: number): number;
}

export interface Plan {
  readonly written: Moves;
  readonly decoded: Moves;
}

const SHORTEST_LINE = 'R 1(#000000)\n'.length;
/** The usual form, with single spaces and short lengths. */
const TIDY_LINES = /^(?:[RDLU] \d{1,9} \(#[\da-f]{6}\)\n)+$/;

export function parsePlan(input: Input): Plan {
  const scan = new Scanner(input);
  const capacity = Math.min(input.lineCount, Math.ceil(input.bytes.length / SHORTEST_LINE) + 1);
  const offsets = new Int32Array(capacity);
  const directions = new Uint8Array(capacity);
  const lengths = new Float64Array(capacity);
  const hexDirections = new Uint8Array(capacity);
  const hexLengths = new Float64Array(capacity);
  let count = 0;
  const { bytes } = input;
  const isTidy = input.textIf(TIDY_LINES) !== undefined;
  for (; scan.at < bytes.length; count++) {
    let at = (offsets[count] = scan.at);
    let colour: number;
    if (!isTidy) {
      directions[count] = readDirection(scan);
      lengths[count] = scan.integer('a length');
      colour = readColour(scan);
      scan.endLine();
    } else {
      directions[count] = DIRECTION.codes[bytes[at]];
      let length = 0;
      for (at += 2; bytes[at] !== Byte.Space; at++) length = length * 10 + bytes[at] - Byte.Zero;
      lengths[count] = length;
      colour = colourAt(input, at + ' (#'.length);
      scan.at = at + ' (#000000)\n'.length;
    }
    hexDirections[count] = colour & 15;
    hexLengths[count] = colour >> 4;
  }
  const reading = (ways: Uint8Array, sizes: Float64Array): Moves => ({
    directions: ways.subarray(0, count),
    lengths: sizes.subarray(0, count),
    lineOf: (move) => input.lineAt(offsets[move]),
  });
  return { written: reading(directions, lengths), decoded: reading(hexDirections, hexLengths) };
}

function readDirection(scan: Scanner): number {
  const direction = DIRECTION.codes[scan.bytes[scan.at]];
  if (direction > 3) throw scan.expected(DIRECTION.description);
  scan.at++;
  scan.gap();
  return direction;
}

function readColour(scan: Scanner): number {
  scan.expect(Byte.OpenParen);
  scan.expect(Byte.Hash);
  scan.peek();
  const colour = colourAt(scan.input, scan.at);
  scan.at += 6;
  scan.expect(Byte.CloseParen);
  return colour;
}

function colourAt(input: Input, start: number): number {
  const { bytes } = input;
  const { codes } = HEX_DIGIT;
  let colour = 0;
  for (let at = start, end = start + 6; at < end; at++) {
    const digit = codes[bytes[at]];
    if (digit > 15) throw input.expected(at, HEX_DIGIT.description);
    colour = (colour << 4) | digit;
  }
  return colour;
}
