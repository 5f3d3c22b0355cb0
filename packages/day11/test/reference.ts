import { defineReference, rectangle, sum } from '@aoc/testkit/reference';

/** Where each line ends up once the empty ones have grown. */
function positions(lines: string[], expansion: bigint): bigint[] {
  const widths = lines.map((line) => (line.includes('#') ? 1n : expansion));
  return widths.map((_, index) => sum(widths.slice(0, index)));
}

function distances(rows: string[], expansion: bigint): bigint {
  const columns = [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''));
  const [xs, ys] = [positions(columns, expansion), positions(rows, expansion)];
  const galaxies = rows.flatMap((row, y) =>
    [...row].flatMap((cell, x) => (cell === '#' ? [[xs[x], ys[y]]] : [])),
  );
  const gap = (a: bigint, b: bigint): bigint => (a > b ? a - b : b - a);
  return sum(
    galaxies.flatMap((a, index) => galaxies.slice(0, index).map((b) => gap(a[0], b[0]) + gap(a[1], b[1]))),
  );
}

export default defineReference({
  parse: (lines) => rectangle(lines, /^[.#]+$/),
  part1: (rows) => distances(rows, 2n),
  part2: (rows, { expansion }) => distances(rows, expansion),
});
