import { defineGenerator, drawGrid, scaledSide, type Random } from '@aoc/core/generate';

/** Real cities are a noisy hill: 1 to `cornerDigit` in the corners, 7 to 9 in the middle, so routes go round it. */
function hill(random: Random, side: number, cornerDigit = 3): string {
  const middle = (side - 1) / 2;
  return drawGrid(side, side, (x, y) => {
    const fromMiddle = Math.sqrt((x - middle) * (x - middle) + (y - middle) * (y - middle)) / middle;
    const lowest = Math.max(1, Math.min(7, Math.floor(8.2 - 6.5 * fromMiddle)));
    const highest = Math.max(cornerDigit, Math.min(9, Math.floor(12.8 - 7.4 * fromMiddle)));
    return String(random.integer(lowest, highest));
  });
}

/** Nines with a cheap trail that wanders every way in runs of a legal length, and then makes for the goal. */
function trail(random: Random): string {
  const [shortest, longest, side] = random.pick([
    [1, 3, 10],
    [4, 10, 17],
  ]);
  const sides = [random.integer(side - 4, side), random.integer(side - 4, side)];
  const place = [0, 0];
  const cheap = new Set<string>();
  const runs = random.integer(6, 16);
  for (let run = 0; run < runs + 4; run++) {
    const axis = run % 2;
    const length = random.integer(shortest, longest);
    const isBack = run < runs && place[axis] >= length && random.chance(0.6);
    for (let block = 0; block < length && (isBack || place[axis] < sides[axis] - 1); block++) {
      place[axis] += isBack ? -1 : 1;
      cheap.add(place.join());
    }
  }
  const digits = random.pick(['0', '0', '01', '1']);
  return drawGrid(sides[0], sides[1], (x, y) => (cheap.has(`${x},${y}`) ? random.pick(digits) : '9'));
}

export default defineGenerator({
  typical: (random, scale) => hill(random, scaledSide(141, scale, 5)),

  // Where the edges are dear too, the ultra crucible loses over 1000.
  rare: [(random) => hill(random, 141, 7)],

  tricky(random) {
    if (random.chance(0.35)) return trail(random);
    const side = (): number => (random.chance(0.25) ? random.integer(1, 5) : random.integer(5, 13));
    const digits = random.pick(['0123456789', '123456789', '19', '09', '0099', '001', '1']);
    return drawGrid(side(), side(), () => random.pick(digits));
  },
});
