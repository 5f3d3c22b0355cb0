import { defineGenerator, joinLines, scaledCount, times, type Random } from '@aoc/core/generate';

const ROW_LENGTH = 21;

/** The row whose table of differences has this left edge. */
function rowFrom(edge: readonly bigint[], length: number): string {
  const diagonal = [...edge];
  return times(length, () => {
    const value = diagonal[0];
    for (let level = 0; level + 1 < diagonal.length; level++) diagonal[level] += diagonal[level + 1];
    return value;
  }).join(' ');
}

function typicalRow(random: Random): string {
  const degree = random.integer(1, ROW_LENGTH - 2);
  const edge = times(degree, () => random.integer(-5, 25));
  let slope = random.integer(-5, 15) || 1;
  if (degree > 1 && random.chance(0.05)) {
    // The straight row of differences is centred on zero, so that it adds up to zero without vanishing.
    slope = random.pick([-2, 2]);
    edge[degree - 1] = (-slope * (ROW_LENGTH - degree)) / 2;
  }
  return rowFrom([...edge, slope].map(BigInt), ROW_LENGTH);
}

// Small entries make for zeros, and for differences that add up to zero without vanishing.
function trickyRow(random: Random): string {
  const digits = random.pick([0, 0, 0, 0, 15, 16, 17, 31]);
  const entry = (): bigint =>
    BigInt(random.integer(-2, 2)) * (digits ? BigInt(random.word(digits, '0123456789')) : 1n);
  const length = random.integer(1, random.chance(0.1) ? 40 : 6);
  return random.chance(0.5)
    ? times(length, entry).join(' ')
    : rowFrom(times(random.integer(1, 4), entry), length);
}

export default defineGenerator({
  typical: (random, scale) => joinLines(times(scaledCount(200, scale), () => typicalRow(random))),
  tricky: (random) => joinLines(times(random.integer(1, 6), () => trickyRow(random))),
});
