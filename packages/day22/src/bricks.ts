import { Byte, Scanner, type Input } from '@aoc/core';

/** A brick's six numbers, in the order of a line that has the lower end first. */
export enum Side {
  MinX,
  MinY,
  MinZ,
  MaxX,
  MaxY,
  MaxZ,
}
export const SIDES = 6;

/** Bricks are numbered from 1 in file order, which leaves 0 for the ground. */
export const GROUND = 0;

/** 32 bits each while all lines are plain: until the code is optimised, every double that it reads is an allocation. */
export type Numbers = Int32Array | Float64Array;

export interface Bricks {
  readonly count: number;
  /** Read as `sides[brick * SIDES + side]`. */
  readonly sides: Numbers;
  /** Where each brick stands in the input. */
  readonly offsets: Int32Array;
}

const SHORTEST_LINE = '0,0,1~0,0,1\n'.length;

export function readBricks(input: Input): Bricks {
  const scan = new Scanner(input);
  // Room for the ground, and for one line that turns out to be bad.
  const capacity = Math.min(input.lineCount, Math.floor(input.bytes.length / SHORTEST_LINE)) + 2;
  let sides: Numbers = new Int32Array(capacity * SIDES);
  const offsets = new Int32Array(capacity);
  let count = 0;
  while (!scan.atEnd()) {
    const start = scan.at;
    offsets[++count] = start;
    if (!readPlainLine(scan, sides, count * SIDES)) {
      if (sides instanceof Int32Array) sides = new Float64Array(sides);
      readAnyLine(scan, sides, count * SIDES);
    }
    if (!putInOrder(sides, count * SIDES)) {
      throw input.expected(start, 'a straight brick', 'ends that differ in more than one of x, y and z');
    }
  }
  return { count, sides, offsets };
}

/** What follows each number of a line. */
const SEPARATORS = Uint8Array.of(Byte.Comma, Byte.Comma, Byte.Tilde, Byte.Comma, Byte.Comma, Byte.Newline);
const MOST_PLAIN_DIGITS = 9;

/** Takes a valid line of short numbers with no space or sign, as nearly all are. Leaves any other alone. */
function readPlainLine(scan: Scanner, sides: Numbers, slot: number): boolean {
  const { bytes } = scan;
  let at = scan.at;
  for (let side = 0; side < SIDES; side++) {
    const start = at;
    let value = 0;
    let byte = bytes[at];
    for (; byte >= Byte.Zero && byte <= Byte.Nine; byte = bytes[++at])
      value = (value * 10 + byte - Byte.Zero) | 0;
    if (byte !== SEPARATORS[side] || at === start || at - start > MOST_PLAIN_DIGITS) return false;
    sides[slot + side] = value;
    at++;
  }
  if (sides[slot + Side.MinZ] === 0 || sides[slot + Side.MaxZ] === 0) return false;
  if (at < bytes.length && bytes[at] === Byte.Newline) return false;
  scan.at = at;
  return true;
}

function readAnyLine(scan: Scanner, sides: Float64Array, slot: number): void {
  for (let side = 0; side < SIDES; side++) {
    if (side > 0) scan.expect(SEPARATORS[side - 1]);
    const isHeight = side === Side.MinZ || side === Side.MaxZ;
    sides[slot + side] = isHeight ? readHeight(scan) : scan.signedInteger('a coordinate');
  }
  scan.endLine();
}

/** Puts the lower end first, and tells whether the brick is straight. */
function putInOrder(sides: Numbers, slot: number): boolean {
  const dx = sides[slot + Side.MaxX] - sides[slot + Side.MinX];
  const dy = sides[slot + Side.MaxY] - sides[slot + Side.MinY];
  const dz = sides[slot + Side.MaxZ] - sides[slot + Side.MinZ];
  if (dx + dy + dz < 0) swapEnds(sides, slot);
  return dx === 0 ? dy === 0 || dz === 0 : dy === 0 && dz === 0;
}

function swapEnds(sides: Numbers, slot: number): void {
  for (let min = slot, max = slot + Side.MaxX; max < slot + SIDES; min++, max++) {
    const first = sides[min];
    sides[min] = sides[max];
    sides[max] = first;
  }
}

function readHeight(scan: Scanner): number {
  const start = scan.at;
  const z = scan.integer('a height');
  if (z > 0) return z;
  scan.at = start;
  scan.peek();
  throw scan.expected('a height of at least 1');
}
