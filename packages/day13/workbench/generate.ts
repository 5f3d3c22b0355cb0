import { defineGenerator, drawGrid, scaledCount, times, type Random } from '@aoc/core/generate';

/** A mirror, as the cell onto which it reflects each cell, or -1 if that is off the pattern. */
type Reflection = (cell: number) => number;

function reflections(width: number, height: number): Reflection[] {
  const along = (size: number, step: number): Reflection[] =>
    times(size - 1, (line) => (cell) => {
      const from = Math.floor(cell / step) % size;
      const to = 2 * line + 1 - from;
      return to >= 0 && to < size ? cell + (to - from) * step : -1;
    });
  return [...along(width, 1), ...along(height, width)];
}

/** Random cells that suit two mirrors, and then a smudge that only the second can see, if there is room for one. */
function smudgedCells(random: Random, size: number, perfect: Reflection, smudged: Reflection): number[] {
  const cells = times(size, () => -1);
  for (let seed = 0; seed < size; seed++) {
    const value = random.integer(0, 1);
    for (const pending = [seed]; pending.length > 0;) {
      const cell = pending.pop() ?? -1;
      if (cell < 0 || cells[cell] >= 0) continue;
      cells[cell] = value;
      pending.push(perfect(cell), smudged(cell));
    }
  }
  const places = [...cells.keys()].filter((cell) => perfect(cell) < 0 && smudged(cell) >= 0);
  if (places.length > 0) cells[random.pick(places)] ^= 1;
  return cells;
}

function mismatches(cells: readonly number[], reflect: Reflection): number {
  let count = 0;
  for (let cell = 0; cell < cells.length && count < 2; cell++)
    if (reflect(cell) > cell && cells[reflect(cell)] !== cells[cell]) count++;
  return count;
}

/** Draws until the pattern has just one mirror for each part, or the tries run out. */
function pattern(random: Random, width: number, height: number, tries: number): string {
  const mirrors = reflections(width, height);
  if (mirrors.length === 0) return '#\n';
  for (let left = tries; ; left--) {
    const cells = smudgedCells(random, width * height, random.pick(mirrors), random.pick(mirrors));
    const counts = mirrors.map((mirror) => mismatches(cells, mirror)).filter((count) => count < 2);
    if (left <= 1 || (counts.length === 2 && counts[0] !== counts[1]))
      return drawGrid(width, height, (x, y) => '.#'[cells[y * width + x]]);
  }
}

function trickyPattern(random: Random): string {
  const long = random.pick([
    random.integer(1, 9),
    random.integer(4, 9),
    random.integer(31, 34),
    random.integer(63, 67),
  ]);
  const short = random.integer(1, 7);
  const tries = random.chance(0.15) ? 1 : 8;
  return random.chance(0.5) ? pattern(random, long, short, tries) : pattern(random, short, long, tries);
}

export default defineGenerator({
  typical(random, scale) {
    const side = (): number => 2 * random.integer(3, 8) + 1;
    return times(scaledCount(100, scale), () => pattern(random, side(), side(), Infinity)).join('\n');
  },
  tricky: (random) => times(random.integer(1, 2), () => trickyPattern(random)).join('\n'),
});
