import { defineReference, malformed, rectangle, tooBig } from '@aoc/testkit/reference';

const MOVES = [
  { slope: '^', dx: 0, dy: -1 },
  { slope: '>', dx: 1, dy: 0 },
  { slope: 'v', dx: 0, dy: 1 },
  { slope: '<', dx: -1, dy: 0 },
];

/** Tries every walk, tile by tile. */
function longest(rows: string[], slippery: boolean): number | 'none' {
  const used = rows.map((row) => [...row].map(() => false));
  let best = -1;
  let visits = 0;
  const visit = (x: number, y: number, steps: number): void => {
    const tile = rows[y]?.[x] ?? '#';
    if (tile === '#' || used[y][x]) return;
    if (++visits > 300_000 || steps > 2000) tooBig();
    if (y === rows.length - 1) best = Math.max(best, steps);
    used[y][x] = true;
    for (const { slope, dx, dy } of MOVES) {
      if (!slippery || tile === '.' || tile === slope) visit(x + dx, y + dy, steps + 1);
    }
    used[y][x] = false;
  };
  visit(rows[0].search(/[^#]/), 0, 0);
  return best < 0 ? 'none' : best;
}

export default defineReference({
  parse(lines) {
    const rows = rectangle(lines, /^[#.^>v<]+$/i).map((row) => row.toLowerCase());
    return [rows[0], rows[rows.length - 1]].every((row) => /^#*[^#]#*$/.test(row)) ? rows : malformed();
  },
  part1: (rows) => longest(rows, true),
  part2: (rows) => longest(rows, false),
});
