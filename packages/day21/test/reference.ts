import { defineReference, malformed, rectangle, tooBig } from '@aoc/testkit/reference';

const MOST_STEPS = 200;

/** Keeps every place where the walker may be, and moves them all, step by step. */
function endings(rows: string[], steps: bigint, endless: boolean): number {
  if (steps > MOST_STEPS) tooBig();
  const [width, height] = [rows[0].length, rows.length];
  const startY = rows.findIndex((row) => row.includes('S'));
  const isPlot = (x: number, y: number): boolean =>
    (endless || (x >= 0 && x < width && y >= 0 && y < height)) &&
    rows[((y % height) + height) % height][((x % width) + width) % width] !== '#';
  let places = [{ x: rows[startY].indexOf('S'), y: startY }];
  for (let step = 0; step < steps; step++) {
    const next = new Map<number, { x: number; y: number }>();
    const visit = (x: number, y: number): unknown => isPlot(x, y) && next.set(x * 1000 + y, { x, y });
    for (const { x, y } of places) {
      visit(x + 1, y);
      visit(x - 1, y);
      visit(x, y + 1);
      visit(x, y - 1);
    }
    places = [...next.values()];
  }
  return places.length;
}

export default defineReference({
  parse(lines) {
    const rows = rectangle(lines, /^[.#S]+$/i).map((row) => row.toUpperCase());
    return rows.join('').split('S').length === 2 ? rows : malformed();
  },
  part1: (rows, { steps1 }) => endings(rows, steps1, false),
  part2: (rows, { steps2 }) => endings(rows, steps2, true),
});
