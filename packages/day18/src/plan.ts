import { alphabet, turnRight, type Scanner } from '@aoc/core';

/** By direction. */
export const LETTERS = 'URDL';

const DIRECTION = alphabet(LETTERS, 'a direction (R, D, L, U)');
const HEX_DIGIT = alphabet('0123456789abcdef', 'a hex digit (a colour has six)');

export interface Move {
  /** Decoded from a colour, it may be a digit from 4 to 15, which is no direction. */
  readonly direction: number;
  readonly length: number;
  readonly line: number;
}

export interface ColouredMove extends Move {
  readonly colour: number;
}

/** R 6 (#15f901) */
export function readMove(scan: Scanner): ColouredMove {
  const direction = scan.symbol(DIRECTION);
  scan.gap();
  const length = scan.integer('a length');
  scan.expect('(');
  scan.expect('#');
  scan.peek(); // skips spaces
  let colour = 0;
  for (let place = 0; place < 6; place++) colour = 16 * colour + scan.symbol(HEX_DIGIT);
  scan.expect(')');
  return { direction, length, line: scan.line, colour };
}

export const asWritten = (move: Move): Move => move;

/** The move that a colour hides: five hex digits of length, and one of direction. */
export function decode({ colour, line }: ColouredMove): Move {
  const digit = colour % 16;
  // The digits count clockwise from the right, a quarter turn on from our directions.
  return { direction: digit <= 3 ? turnRight(digit) : digit, length: Math.floor(colour / 16), line };
}
