import { defineReference, groups, integer, malformed, records, sum } from '@aoc/testkit/reference';

/** The lowest and highest x, y and z. */
interface Brick {
  readonly low: bigint[];
  readonly high: bigint[];
}

const Z = 2;

function parseBrick(line: string): Brick {
  const pattern = /^(-?\d+),(-?\d+),(\d+)~(-?\d+),(-?\d+),(\d+)$/;
  const numbers = groups(line.replace(/ ?([,~]) ?/g, '$1'), pattern).map(integer);
  const ends = [0, 1, 2].map((axis) => [numbers[axis], numbers[axis + 3]]);
  const low = ends.map(([a, b]) => (a < b ? a : b));
  const high = ends.map(([a, b]) => (a < b ? b : a));
  if (low[Z] < 1n || ends.filter(([a, b]) => a !== b).length > 1) malformed();
  return { low, high };
}

function meet(a: Brick, b: Brick, axes: number[]): boolean {
  return axes.every((axis) => a.low[axis] <= b.high[axis] && b.low[axis] <= a.high[axis]);
}

/** Lowers one brick after another as far as it can go, until none moves. */
function settled(snapshot: Brick[]): Brick[] {
  const bricks = [...snapshot];
  for (let moved = true; moved;) {
    moved = false;
    for (const [index, brick] of bricks.entries()) {
      const below = bricks.filter((other) => other.high[Z] < brick.low[Z] && meet(brick, other, [0, 1]));
      const floor = below.reduce((top, other) => (other.high[Z] > top ? other.high[Z] : top), 0n);
      const drop = brick.low[Z] - floor - 1n;
      if (drop === 0n) continue;
      bricks[index] = { low: brick.low.with(Z, floor + 1n), high: brick.high.with(Z, brick.high[Z] - drop) };
      moved = true;
    }
  }
  return bricks;
}

/** Takes out each brick in turn, lets the rest settle again, and counts those that moved. */
function falls(snapshot: Brick[]): number[] {
  const stack = settled(snapshot).sort((a, b) => Number(a.low[Z] - b.low[Z]));
  return stack.map((removed) => {
    const rest = stack.filter((brick) => brick !== removed);
    return settled(rest).filter((brick, index) => brick.low[Z] !== rest[index].low[Z]).length;
  });
}

export default defineReference({
  parse(lines) {
    const bricks = records(lines).map(parseBrick);
    if (bricks.some((a) => bricks.some((b) => a !== b && meet(a, b, [0, 1, 2])))) malformed();
    return bricks;
  },
  part1: (bricks) => falls(bricks).filter((count) => count === 0).length,
  part2: (bricks) => sum(falls(bricks)),
});
