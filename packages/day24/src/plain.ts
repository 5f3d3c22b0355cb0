/**
 * Day 24, the plain way: every pair of paths is crossed in BigInts, and the throw comes from linear equations.
 *
 * It leans on what real inputs have: no two paths lie on one line, the first three hailstones fix the throw, and
 * that throw hits all the others.
 */
import { count, defineDay, ints, lines, NoAnswer, pairs, solveLinear, sumOf } from '@aoc/core';

/** x, y, z, and then the velocity on each axis. */
type Hailstone = bigint[];

function crossInside(a: Hailstone, b: Hailstone, min: bigint, max: bigint): boolean {
  const [ax, ay, , avx, avy] = a;
  const [bx, by, , bvx, bvy] = b;
  const turn = avx * bvy - avy * bvx;
  // The times and the place of the crossing are fractions. Each is kept multiplied by turn², which is positive.
  const scale = turn * turn;
  const timeOfA = ((bx - ax) * bvy - (by - ay) * bvx) * turn;
  const timeOfB = ((bx - ax) * avy - (by - ay) * avx) * turn;
  if (turn === 0n || timeOfA < 0n || timeOfB < 0n) return false;
  const place = [ax * scale + avx * timeOfA, ay * scale + avy * timeOfA];
  return place.every((value) => value >= min * scale && value <= max * scale);
}

/**
 * A rock (P, V) that hits the hailstone (p, v) has (P - p) × (V - v) = 0. These are its three equations, as the factors
 * of P and V and the right side. The term P × V is left out: it cancels when those of two hailstones are subtracted.
 */
function hitEquations([x, y, z, vx, vy, vz]: Hailstone): bigint[][] {
  return [
    [vy, -vx, 0n, -y, x, 0n, x * vy - y * vx],
    [0n, vz, -vy, 0n, -z, y, y * vz - z * vy],
    [-vz, 0n, vx, z, 0n, -x, z * vx - x * vz],
  ];
}

export default defineDay({
  day: 24,
  params: { min: 200000000000000n, max: 400000000000000n },
  parse: (input) => lines(input).map((line) => ints(line).map(BigInt)),
  part1: (hail, { min, max }) => count(pairs(hail), ([a, b]) => crossInside(a, b, min, max)),
  part2(hail) {
    const [first, ...others] = hail.slice(0, 3).map(hitEquations);
    const lessFirst = (terms: bigint[], row: number): bigint[] =>
      terms.map((term, at) => term - first[row][at]);
    const rock = solveLinear(others.flatMap((equations) => equations.map(lessFirst)));
    if (!rock) throw new NoAnswer('none', 'no throw in whole numbers meets the first three hailstones');
    return sumOf(rock.slice(0, 3), BigInt);
  },
});
