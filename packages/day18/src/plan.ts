import { alphabet, streamLines, turnRight, type Input, type Scanner } from '@aoc/core';

/** By direction. */
export const LETTERS = 'URDL';

const DIRECTION = alphabet(LETTERS, 'a direction (R, D, L, U)');
const HEX_DIGIT = alphabet('0123456789abcdef', 'a hex digit (a colour has six)');

export interface Move {
  /** Read from a colour, it may be a digit from 4 to 15, which is no direction. */
  readonly direction: number;
  readonly length: number;
  /** Where its line starts in the input, for messages. */
  readonly offset: number;
}

export interface Trench {
  readonly moves: Iterable<Move>;
  readonly input: Input;
}

type Reading = 'written' | 'decoded';

/** `R 6 (#15f901)` */
function readLine(scan: Scanner): Record<Reading, Move> {
  const offset = scan.at;
  const direction = scan.symbol(DIRECTION);
  scan.gap();
  const written = { direction, length: scan.integer('a length'), offset };
  scan.expect('(');
  scan.expect('#');
  scan.peek(); // skips spaces
  let length = 0;
  for (let place = 0; place < 5; place++) length = 16 * length + scan.symbol(HEX_DIGIT);
  const digit = scan.symbol(HEX_DIGIT);
  scan.expect(')');
  // The digits count clockwise from the right, a quarter turn on from our directions.
  return { written, decoded: { direction: digit <= 3 ? turnRight(digit) : digit, length, offset } };
}

/** Each line holds a move of two unrelated trenches: one as it is written, and one decoded from its colour. */
export function parsePlan(input: Input): Record<Reading, Trench> {
  const lines = streamLines(input, readLine);
  function trench(reading: Reading): Trench {
    function* walk(): Iterator<Move> {
      for (const line of lines) yield line[reading];
    }
    // A huge plan is not kept as an array, and nor must its moves be.
    return {
      input,
      moves: Array.isArray(lines) ? lines.map((line) => line[reading]) : { [Symbol.iterator]: walk },
    };
  }
  return { written: trench('written'), decoded: trench('decoded') };
}
