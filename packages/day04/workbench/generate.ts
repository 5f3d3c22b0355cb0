import { defineGenerator, joinLines, scaledCount, times, type Random } from '@aoc/core/generate';

const WINNING = 10;
const HELD = 25;

/** Real cards come in runs that no win leaves, which keeps the total in the millions. */
function matchCounts(random: Random, cards: number): number[] {
  const counts: number[] = [];
  while (counts.length < cards) {
    for (let left = Math.min(random.integer(14, 28), cards - counts.length) - 1; left >= 0; left--) {
      const most = Math.min(WINNING, left);
      counts.push(random.chance(left >= WINNING ? 0.5 : 0.1) ? most : random.integer(0, most));
    }
  }
  return counts;
}

function typicalSides(random: Random, matches: number): string {
  const numbers = random.distinct(WINNING + HELD - matches, () => random.integer(1, 99));
  const sides = [numbers.slice(0, WINNING), random.shuffled(numbers.slice(-HELD))];
  return sides.map((side) => side.map((number) => String(number).padStart(2)).join(' ')).join(' | ');
}

/** Repeats, empty sides, leading zeros, and numbers too large for a table or for 32 bits. */
function trickySides(random: Random): string {
  const bases = [0, 0, 998, 2 ** 32, Number.MAX_SAFE_INTEGER - 3];
  const pool = times(random.integer(1, 8), () => random.pick(bases) + random.integer(0, 3));
  const number = (): string => (random.chance(0.05) ? '0' : '') + random.pick(pool);
  return times(2, () => times(random.integer(0, 7), number).join(' ')).join(' | ');
}

function allMatching(matches: number): string {
  const side = times(matches, (index) => index + 1).join(' ');
  return `${side} | ${side}`;
}

export default defineGenerator({
  typical(random, scale) {
    const counts = matchCounts(random, scaledCount(200, scale, 3));
    const id = (index: number): string =>
      String(index + 1).padStart(Math.max(3, String(counts.length).length));
    return joinLines(counts.map((matches, index) => `Card ${id(index)}: ${typicalSides(random, matches)}`));
  },

  tricky(random) {
    // A long unbroken run takes the copies past 2^53, and a very lucky card the points.
    const sides = random.chance(0.08)
      ? times(random.integer(60, 80), () => allMatching(random.integer(3, 6)))
      : times(random.integer(1, 8), () =>
          random.chance(0.04) ? allMatching(random.integer(29, 66)) : trickySides(random),
        );
    return joinLines(sides.map((text) => `Card ${String(random.integer(0, 120)).padStart(3)}: ${text}`));
  },
});
