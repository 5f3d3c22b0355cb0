import { defineReference, groups, integer, records, sum, tooBig } from '@aoc/testkit/reference';

interface Move {
  readonly direction: string | undefined;
  readonly length: bigint;
}

const STEPS: Record<string, number[]> = { R: [1, 0], D: [0, 1], L: [-1, 0], U: [0, -1] };

/** Where the bands of a squeezed axis begin: each used coordinate is a band, and so is each gap. */
function bands(used: bigint[]): bigint[] {
  const sorted = [...new Set(used.flatMap((value) => [value, value + 1n]))].sort((a, b) => Number(a - b));
  return [sorted[0] - 1n, ...sorted];
}

/** Digs block by block on a squeezed map, and adds the blocks with an odd number of walls to their left. */
function lagoon(moves: Move[]): bigint | 'none' {
  if (moves.length > 200) tooBig();
  const path = [[0n, 0n]];
  for (const { direction, length } of moves) {
    if (direction === undefined || length === 0n) return 'none';
    path.push(path[path.length - 1].map((value, axis) => value + BigInt(STEPS[direction][axis]) * length));
  }
  if (String(path.at(-1)) !== '0,0') return 'none';

  const [xs, ys] = [0, 1].map((axis) => bands(path.map((point) => point[axis])));
  const map = ys.map(() => xs.map(() => 'ground'));
  // Per row, the columns in which the trench passes between it and the next.
  const walls = ys.map((): number[] => []);
  let [x, y] = [xs.indexOf(0n), ys.indexOf(0n)];
  for (const [toX, toY] of path) {
    while (xs[x] !== toX || ys[y] !== toY) {
      x += Math.sign(Number(toX - xs[x]));
      const down = Math.sign(Number(toY - ys[y]));
      if (down !== 0) walls[Math.min(y, y + down)].push(x);
      y += down;
      if (map[y][x] === 'trench') return 'none';
      map[y][x] = 'trench';
    }
  }

  const isInside = (x: number, y: number): boolean => walls[y].filter((wall) => wall < x).length % 2 === 1;
  return sum(
    map.flatMap((row, y) =>
      row.map((block, x) =>
        block === 'trench' || isInside(x, y) ? (xs[x + 1] - xs[x]) * (ys[y + 1] - ys[y]) : 0n,
      ),
    ),
  );
}

export default defineReference({
  parse: (lines) =>
    records(lines).map((line): Move[] => {
      const [letter, length, hex, digit] = groups(
        line,
        /^([RDLU]) (\d+) ?\( ?# ?([\da-f]{5})([\da-f]) ?\)$/i,
      );
      return [
        { direction: letter.toUpperCase(), length: integer(length) },
        { direction: 'RDLU'[parseInt(digit, 16)], length: BigInt(`0x${hex}`) },
      ];
    }),
  part1: (lines) => lagoon(lines.map(([written]) => written)),
  part2: (lines) => lagoon(lines.map(([, decoded]) => decoded)),
});
