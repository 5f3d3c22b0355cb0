import { Byte, Scanner, type Input } from '@aoc/core';

/** A brick's six numbers, in the order they are stored. The first four are its footprint. */
export enum Side {
  MinX,
  MinY,
  MaxX,
  MaxY,
  MinZ,
  MaxZ,
}
export const SIDES = 6;

/** Bricks are numbered from 1 in file order, which leaves 0 for the ground. */
export const GROUND = 0;

export interface Bricks {
  readonly count: number;
  /** Read as `sides[brick * SIDES + side]`. */
  readonly sides: Float64Array;
  /** Where each brick stands in the input. */
  readonly offsets: Int32Array;
}

const SHORTEST_LINE = '0,0,1~0,0,1\n'.length;

export function readBricks(input: Input): Bricks {
  const scan = new Scanner(input);
  // Room for the ground, and for one line that turns out to be bad.
  const capacity = Math.min(input.lineCount, Math.floor(input.bytes.length / SHORTEST_LINE)) + 2;
  const sides = new Float64Array(capacity * SIDES);
  const offsets = new Int32Array(capacity);
  let count = 0;
  while (!scan.atEnd()) {
    offsets[++count] = scan.at;
    readBrick(scan, sides, count * SIDES);
  }
  return { count, sides, offsets };
}

function readBrick(scan: Scanner, sides: Float64Array, at: number): void {
  const start = scan.at;
  const x1 = readAcross(scan);
  const y1 = readAcross(scan);
  const z1 = readHeight(scan);
  scan.expect(Byte.Tilde);
  const x2 = readAcross(scan);
  const y2 = readAcross(scan);
  const z2 = readHeight(scan);
  if (+(x1 !== x2) + +(y1 !== y2) + +(z1 !== z2) > 1) {
    throw scan.input.expected(start, 'a straight brick', 'ends that differ in more than one of x, y and z');
  }
  scan.endLine();
  sides[at + Side.MinX] = Math.min(x1, x2);
  sides[at + Side.MinY] = Math.min(y1, y2);
  sides[at + Side.MinZ] = Math.min(z1, z2);
  sides[at + Side.MaxX] = Math.max(x1, x2);
  sides[at + Side.MaxY] = Math.max(y1, y2);
  sides[at + Side.MaxZ] = Math.max(z1, z2);
}

/** An x or a y, with its comma. Nearly all are one digit, which needs no general scan. */
function readAcross(scan: Scanner): number {
  const { bytes, at } = scan;
  const digit = bytes[at] - Byte.Zero;
  if (digit >= 0 && digit <= 9 && bytes[at + 1] === Byte.Comma) {
    scan.at = at + 2;
    return digit;
  }
  const value = scan.signedInteger('a coordinate');
  scan.expect(Byte.Comma);
  return value;
}

function readHeight(scan: Scanner): number {
  const start = scan.at;
  const z = scan.integer('a height');
  if (z > 0) return z;
  scan.at = start;
  scan.peek();
  throw scan.expected('a height of at least 1');
}

/** The bricks by their lowest z. Whatever a brick can land on comes before it. */
export function lowestFirst({ count, sides }: Bricks): Int32Array {
  const bottom = (brick: number): number => sides[brick * SIDES + Side.MinZ];
  const order = new Int32Array(count);
  let highest = 0;
  for (let brick = 1; brick <= count; brick++) highest = Math.max(highest, bottom(brick));
  if (highest > 2 * count) return order.map((_, index) => index + 1).sort((a, b) => bottom(a) - bottom(b));

  // The heights are few enough for a counting sort.
  const nextSlot = new Int32Array(highest + 2);
  for (let brick = 1; brick <= count; brick++) nextSlot[bottom(brick) + 1]++;
  for (let z = 1; z <= highest; z++) nextSlot[z] += nextSlot[z - 1];
  for (let brick = 1; brick <= count; brick++) order[nextSlot[bottom(brick)]++] = brick;
  return order;
}
