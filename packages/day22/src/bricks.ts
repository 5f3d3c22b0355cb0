import { Scanner, sortedBy, times, type Input, type InputError } from '@aoc/core';

export type Axis = 'x' | 'y' | 'z';
export const AXES: readonly Axis[] = ['x', 'y', 'z'];

export type Cube = Readonly<Record<Axis, number>>;

/** Bricks are numbered from 1 in file order, which leaves 0 for the ground. */
export const GROUND = 0;

/** One cube of each brick, read as `cubes.x[brick]`. There may be ten million, so they are not objects. */
type Cubes = Readonly<Record<Axis, Float64Array>>;

export interface Bricks {
  readonly low: Cubes;
  readonly high: Cubes;
  /** Whatever a brick can land on comes before it. */
  readonly lowestFirst: Int32Array;
  /** Where each brick's line begins in the input. */
  readonly offsets: Int32Array;
}

/** Two bricks that share a cube. */
export type Overlap = readonly [number, number];

const SHORTEST_LINE = '0,0,1~0,0,1\n'.length;

export function readCube(scan: Scanner): Cube {
  const x = scan.signedInteger('a coordinate');
  scan.expect(',');
  const y = scan.signedInteger('a coordinate');
  scan.expect(',');
  scan.peek(); // skips spaces
  const start = scan.at;
  const z = scan.integer('a height');
  if (z === 0) throw scan.expected('a height of at least 1', start);
  return { x, y, z };
}

export function readBricks(input: Input): Bricks {
  const room = 1 + Math.min(input.lineCount, Math.floor(input.bytes.length / SHORTEST_LINE));
  const [low, high] = times(2, () => ({
    x: new Float64Array(room),
    y: new Float64Array(room),
    z: new Float64Array(room),
  }));
  const offsets = new Int32Array(room);
  let brick = 0;
  for (const scan = new Scanner(input); !scan.atEnd();) {
    offsets[++brick] = scan.at;
    const a = readCube(scan);
    scan.expect('~');
    const b = readCube(scan);
    scan.endLine();
    if (Number(a.x !== b.x) + Number(a.y !== b.y) + Number(a.z !== b.z) > 1)
      throw input.expected(
        offsets[brick],
        'a straight brick',
        'ends that differ in more than one of x, y and z',
      );
    const isLowEndFirst = a.x <= b.x && a.y <= b.y && a.z <= b.z;
    store(low, brick, isLowEndFirst ? a : b);
    store(high, brick, isLowEndFirst ? b : a);
  }
  return { low, high, lowestFirst: sortedByHeight(low.z, brick), offsets };
}

function store(cubes: Cubes, brick: number, { x, y, z }: Cube): void {
  cubes.x[brick] = x;
  cubes.y[brick] = y;
  cubes.z[brick] = z;
}

/** A counting sort, as long as there are no more heights than bricks. With `sortedBy` alone the day takes 30% longer. */
function sortedByHeight(heights: Float64Array, count: number): Int32Array {
  const nextSlot = new Int32Array(count + 2);
  for (let brick = 1; brick <= count; brick++) {
    if (heights[brick] > count) return Int32Array.from(sortedBy(numbered(count), (one) => heights[one]));
    nextSlot[heights[brick] + 1]++;
  }
  for (let z = 1; z <= count; z++) nextSlot[z] += nextSlot[z - 1];
  const sorted = new Int32Array(count);
  for (let brick = 1; brick <= count; brick++) sorted[nextSlot[heights[brick]]++] = brick;
  return sorted;
}

export const numbered = (count: number): number[] => times(count, (index) => index + 1);

export function overlapError(input: Input, { low, offsets }: Bricks, [a, b]: Overlap): InputError {
  const cube = AXES.map((axis) => Math.max(low[axis][a], low[axis][b]));
  const found = `one that shares ${cube.join()} with the brick on line ${input.lineAt(offsets[Math.min(a, b)])}`;
  return input.expected(offsets[Math.max(a, b)], 'a brick in free space', found);
}
