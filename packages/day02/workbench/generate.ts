import { defineGenerator, joinLines, scaledCount, times, type Random } from '@aoc/core/generate';
import { COLOURS } from '../src/index';

function gameLine(id: number, draws: string[][], cubes: (colour: string) => number): string {
  const shown = draws.map((colours) => colours.map((colour) => `${cubes(colour)} ${colour}`).join(', '));
  return `Game ${id}: ${shown.join('; ')}`;
}

function someColours(random: Random, counts: readonly number[]): string[] {
  return random.shuffled(COLOURS).slice(0, random.pick(counts));
}

function typicalGame(random: Random, id: number): string {
  const draws = times(random.integer(3, 6), () => someColours(random, [1, 2, 2, 2, 3, 3, 3, 3, 3]));
  if (new Set(draws.flat()).size < COLOURS.length) draws[0] = random.shuffled(COLOURS);
  const hiddenBag = Object.fromEntries(COLOURS.map((colour) => [colour, random.integer(1, 20)]));
  return gameLine(id, draws, (colour) => random.integer(1, hiddenBag[colour]));
}

/** Ids in no order, colours left out, counts of 0 or right at the bag's limits, and some huge numbers. */
function trickyGame(random: Random): string {
  const orHuge = (value: number): number =>
    random.chance(0.04) ? Number.MAX_SAFE_INTEGER - random.integer(0, 9) : value;
  const draws = times(random.integer(1, 4), () => someColours(random, [1, 2, 3]));
  return gameLine(orHuge(random.integer(0, 120)), draws, () =>
    orHuge(random.pick([0, 1, 2, 7, 8, 11, 12, 13, 14, 15])),
  );
}

export default defineGenerator({
  typical: (random, scale) =>
    joinLines(times(scaledCount(100, scale), (index) => typicalGame(random, index + 1))),
  tricky: (random) => joinLines(times(random.integer(1, 6), () => trickyGame(random))),
});
