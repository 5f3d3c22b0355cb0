import type { Input, InputError, Point3, Scanner } from '@aoc/core';

export interface Brick {
  /** The end with the least coordinates. */
  readonly low: Point3;
  readonly high: Point3;
  /** Its place in the input, for messages. */
  readonly mark: number;
}

function readCube(scan: Scanner): Point3 {
  const x = scan.signedInteger('a coordinate');
  scan.expect(',');
  const y = scan.signedInteger('a coordinate');
  scan.expect(',');
  const mark = scan.mark();
  const z = scan.integer('a height');
  if (z === 0) throw scan.expected('a height of at least 1', mark);
  return { x, y, z };
}

/** 4,2,17~4,5,17 */
export function readBrick(scan: Scanner): Brick {
  const mark = scan.mark();
  const a = readCube(scan);
  scan.expect('~');
  const b = readCube(scan);
  // Stray text after the brick is the likelier fault, so `readLines` gets to report that.
  if (scan.atLineEnd() && Number(a.x !== b.x) + Number(a.y !== b.y) + Number(a.z !== b.z) > 1)
    throw scan.input.expected(mark, 'a straight brick', 'ends that differ in more than one of x, y and z');
  return a.x <= b.x && a.y <= b.y && a.z <= b.z ? { low: a, high: b, mark } : { low: b, high: a, mark };
}

/** For two bricks that share a cube. The later one in the file gets the blame. */
export function overlapError(input: Input, a: Brick, b: Brick): InputError {
  const cube = [Math.max(a.low.x, b.low.x), Math.max(a.low.y, b.low.y), Math.max(a.low.z, b.low.z)];
  const found = `one that shares ${cube.join()} with the brick on line ${input.lineAt(Math.min(a.mark, b.mark))}`;
  return input.expected(Math.max(a.mark, b.mark), 'a brick in free space', found);
}
