import {
  defineReference,
  groups,
  integer,
  records,
  tooBig,
  type ReferenceAnswer,
} from '@aoc/testkit/reference';

/** x, y, z, then the velocity. */
type Body = bigint[];

/** a·t + b·s <= c, as [a, b, c]. */
type Inequality = bigint[];

/** Fourier-Motzkin elimination: the inequalities that say some value of this unknown fits. */
function eliminate(system: Inequality[], unknown: number): Inequality[] {
  const combined = system
    .filter((upper) => upper[unknown] > 0n)
    .flatMap((upper) =>
      system
        .filter((lower) => lower[unknown] < 0n)
        .map((lower) => lower.map((value, at) => value * upper[unknown] - upper[at] * lower[unknown])),
    );
  return [...system.filter((row) => row[unknown] === 0n), ...combined];
}

/** Whether there are times t, s >= 0 at which a and b are at one point of the area. */
function sharePoint(a: Body, b: Body, min: bigint, max: bigint): boolean {
  const system = [0, 1].flatMap((axis) => [
    [a[axis + 3], -b[axis + 3], b[axis] - a[axis]],
    [-a[axis + 3], b[axis + 3], a[axis] - b[axis]],
    [a[axis + 3], 0n, max - a[axis]],
    [-a[axis + 3], 0n, a[axis] - min],
  ]);
  system.push([-1n, 0n, 0n], [0n, -1n, 0n]);
  return eliminate(eliminate(system, 1), 0).every((row) => row[2] >= 0n);
}

function meets(rock: Body, stone: Body): boolean {
  const system = [0, 1, 2].flatMap((axis) => {
    const [closing, gap] = [rock[axis + 3] - stone[axis + 3], stone[axis] - rock[axis]];
    return [
      [closing, gap],
      [-closing, -gap],
    ];
  });
  return eliminate([...system, [-1n, 0n]], 0).every((row) => row[1] >= 0n);
}

/** (P - p) × (V - v) = 0 for each hailstone, less the same for the first: six coefficients and a right side. */
function linearEquations(stones: Body[]): bigint[][] {
  return [
    [0, 1],
    [1, 2],
    [2, 0],
  ].flatMap(([i, j]) => {
    const rows = stones.map((stone) => {
      const row = [0n, 0n, 0n, 0n, 0n, 0n, stone[i] * stone[j + 3] - stone[j] * stone[i + 3]];
      [row[i], row[j], row[i + 3], row[j + 3]] = [stone[j + 3], -stone[i + 3], -stone[j], stone[i]];
      return row;
    });
    return rows.map((row) => row.map((value, at) => value - rows[0][at]));
  });
}

/** Tries the throws that start a few steps from the first hailstone. That can only show `several`. */
function searchNearby(stones: Body[]): ReferenceAnswer {
  const found = new Set<string>();
  const steps = [0n, 1n, -1n];
  for (const step of steps.flatMap((x) => steps.flatMap((y) => steps.map((z) => [x, y, z])))) {
    for (const [back, speed] of [
      [99n, 40n],
      [99n, 41n],
      [0n, 1n],
      [1n, 1n],
      [2n, 1n],
    ]) {
      const rock = stones[0].map((value, at) => value + step[at % 3] * (at < 3 ? -back : speed));
      if (stones.every((stone) => meets(rock, stone))) found.add(rock.join());
      if (found.size > 1) return 'several';
    }
  }
  return tooBig();
}

function throwSum(stones: Body[]): ReferenceAnswer {
  let rows = linearEquations(stones);
  const pivots: bigint[][] = [];
  for (let column = 0; column < 7; column++) {
    const pivot = rows.find((row) => row[column] !== 0n);
    if (!pivot) continue;
    if (column === 6) return 'none';
    pivots.push(pivot);
    rows = rows.map((row) => row.map((value, at) => value * pivot[column] - pivot[at] * row[column]));
  }
  if (pivots.length < 6) return searchNearby(stones);
  const rock = [0n, 0n, 0n, 0n, 0n, 0n];
  for (let column = 5; column >= 0; column--) {
    const row = pivots[column];
    const rest = rock.reduce((total, value, at) => total - value * row[at], row[6]);
    if (rest % row[column] !== 0n) return 'none';
    rock[column] = rest / row[column];
  }
  return stones.every((stone) => meets(rock, stone)) ? rock[0] + rock[1] + rock[2] : 'none';
}

const TRIPLE = '(-?\\d+) ?, ?(-?\\d+) ?, ?(-?\\d+)';

export default defineReference({
  parse: (lines) =>
    records(lines).map((line) => groups(line, new RegExp(`^${TRIPLE} ?@ ?${TRIPLE}$`)).map(integer)),
  part1: (stones, { min, max }) =>
    stones.flatMap((a, index) => stones.slice(0, index).filter((b) => sharePoint(a, b, min, max))).length,
  part2: throwSum,
});
