import { Byte, Scanner, type Input } from '@aoc/core';
import { minus, type Vector } from './vector';

/** The numbers of one hailstone: x, y, z, then the velocity along each. */
export const STONE_SIZE = 6;

export interface Hail {
  readonly count: number;
  /** STONE_SIZE safe integers per hailstone. */
  readonly numbers: Float64Array;
}

/** A hailstone or a rock, in exact numbers. */
export interface Body {
  readonly position: Vector;
  readonly velocity: Vector;
}

const SHORTEST_LINE = '0,0,0@0,0,0\n'.length;

/** The usual form: no blank line, and only numbers that JSON spells alike and that are surely within the limit. */
const NUMBER = String.raw`(?:-?[1-9]\d{0,14}|0)`;
const TIDY_LINES = new RegExp(`^(?:${NUMBER}(?:, *${NUMBER}){2} @ +${NUMBER}(?:, *${NUMBER}){2}\n)+$`);

export function parseHail(input: Input): Hail {
  const tidy = input.textIf(TIDY_LINES);
  if (tidy === undefined) return readAnyLines(input);
  // Until the engine has optimised a loop, each digit of a long number is an allocation. Its JSON parser has none.
  const list = `[${tidy.slice(0, -1).replaceAll('@', ',').replaceAll('\n', ',')}]`;
  return { count: input.lineCount, numbers: new Float64Array(JSON.parse(list) as number[]) };
}

function readAnyLines(input: Input): Hail {
  const scan = new Scanner(input);
  const most = Math.min(input.lineCount, Math.ceil(input.bytes.length / SHORTEST_LINE));
  const numbers = new Float64Array(most * STONE_SIZE);
  let count = 0;
  for (; !scan.atEnd(); count++) {
    readTriple(scan, numbers, count * STONE_SIZE);
    scan.expect(Byte.At);
    readTriple(scan, numbers, count * STONE_SIZE + 3);
    scan.endLine();
  }
  return { count, numbers };
}

function readTriple(scan: Scanner, numbers: Float64Array, at: number): void {
  for (let axis = 0; axis < 3; axis++) {
    if (axis > 0) scan.expect(Byte.Comma);
    numbers[at + axis] = scan.signedInteger();
  }
}

export function stoneAt({ numbers }: Hail, stone: number): Body {
  const at = stone * STONE_SIZE;
  return {
    position: [BigInt(numbers[at]), BigInt(numbers[at + 1]), BigInt(numbers[at + 2])],
    velocity: [BigInt(numbers[at + 3]), BigInt(numbers[at + 4]), BigInt(numbers[at + 5])],
  };
}

export function stonesOf(hail: Hail, most = Infinity): Body[] {
  return Array.from({ length: Math.min(hail.count, most) }, (_, stone) => stoneAt(hail, stone));
}

/** A body as someone riding on `observer` sees it. */
export function seenFrom(observer: Body, body: Body): Body {
  return {
    position: minus(body.position, observer.position),
    velocity: minus(body.velocity, observer.velocity),
  };
}
