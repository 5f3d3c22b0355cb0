import { defineGenerator, drawGrid, scaledSide, times, type Random } from '@aoc/core/generate';

/** The lines that may hold galaxies. At least one inner line stays empty, and at times two side by side. */
function openLines(random: Random, side: number): number[] {
  const gap = random.integer(1, side - 2);
  return times(side, (line) => line).filter(
    (line) => line !== gap && (line === 0 || line === side - 1 || !random.chance(0.04)),
  );
}

export default defineGenerator({
  typical(random, scale) {
    const side = scaledSide(140, scale, 5);
    const [columns, rows] = [openLines(random, side), openLines(random, side)];
    const cells = new Uint8Array(side * side);
    const isCrowded = (at: number): boolean =>
      times(25, (near) => cells[at + (Math.floor(near / 5) - 2) * side + (near % 5) - 2]).includes(1);
    // A small image might have no pair with empty lines between them.
    if (side < 20) cells[0] = cells[cells.length - 1] = 1;
    // Galaxies keep their distance, as in real inputs.
    for (let tries = Math.max(6, side * side * 0.034); tries > 0; tries--) {
      const at = random.pick(rows) * side + random.pick(columns);
      if (!isCrowded(at)) cells[at] = 1;
    }
    return drawGrid(side, side, (x, y) => '.#'[cells[y * side + x]]);
  },

  // Any rectangle, with runs of empty lines, touching galaxies, or none at all.
  tricky(random) {
    const open = (): boolean[] => times(random.integer(1, 13), () => random.chance(0.6));
    const [columns, rows] = [open(), open()];
    const density = random.pick([0.1, 0.4, 0.9]);
    return drawGrid(columns.length, rows.length, (x, y) =>
      columns[x] && rows[y] && random.chance(density) ? '#' : '.',
    );
  },
});
