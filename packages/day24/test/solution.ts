import type { Solution } from '@aoc/testkit';

function parse(text: string): number[][] {
  return text
    .trim()
    .split('\n')
    .map((line) => line.split(/[,@]/).map(Number));
}

function crossings(stones: number[][], fault?: string): number {
  const isInside = (value: number): boolean => value >= 2e14 && value <= 4e14;
  let count = 0;
  stones.forEach(([x, y, , vx, vy], index) => {
    for (const [otherX, otherY, , ux, uy] of stones.slice(index + 1)) {
      const turn = vx * uy - vy * ux;
      const time = ((otherX - x) * uy - (otherY - y) * ux) / turn;
      const otherTime = ((otherX - x) * vy - (otherY - y) * vx) / turn;
      if (turn === 0 || time < 0 || (otherTime < 0 && fault !== 'only one future is checked')) continue;
      if (isInside(x + time * vx) && isInside(y + time * vy)) count++;
    }
  });
  return count;
}

function determinant([top, ...rest]: bigint[][]): bigint {
  if (rest.length === 0) return top[0];
  const minor = (column: number): bigint => determinant(rest.map((row) => row.toSpliced(column, 1)));
  return top.reduce((sum, value, column) => sum + (column % 2 ? -value : value) * minor(column), 0n);
}

/** The rock's start on the x axis and another, from five hailstones by Cramer's rule. */
function start(stones: number[][], axis: number, fault?: string): bigint[] {
  const times = (a: number, b: number): bigint =>
    fault === 'products are rounded to doubles' ? BigInt(a * b) : BigInt(a) * BigInt(b);
  const [first, ...others] = stones.slice(0, 5).map((stone) => {
    const [x, y, vx, vy] = [stone[0], stone[axis], stone[3], stone[axis + 3]];
    return [...[vy, -vx, -y, x].map(BigInt), times(x, vy) - times(y, vx)];
  });
  const rows = others.map((row) => row.map((value, column) => value - first[column]));
  const whole = determinant(rows.map((row) => row.slice(0, 4)));
  return [0, 1].map((column) => determinant(rows.map((row) => row.slice(0, 4).with(column, row[4]))) / whole);
}

export const solution: Solution = (text, part, fault) => {
  const stones = parse(text);
  if (part === 1) return crossings(stones, fault);
  const [[x, y], [, z]] = [start(stones, 1, fault), start(stones, 2, fault)];
  return x + y + z;
};

/** Another common method: the rock's velocities on one axis that suit all hailstones flying in step along it. */
export function sieveVelocity(text: string, axis: number): number[] {
  const stones = parse(text);
  let left = Array.from({ length: 2001 }, (_, index) => index - 1000);
  stones.forEach((a, index) => {
    const speed = a[axis + 3];
    for (const b of stones.slice(0, index)) {
      if (b[axis + 3] === speed)
        left = left.filter((guess) => guess === speed || (a[axis] - b[axis]) % (guess - speed) === 0);
    }
  });
  return left;
}
