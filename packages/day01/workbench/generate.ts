import { defineGenerator, joinLines, scaledCount, times, type Random } from '@aoc/core/generate';
import { WORDS } from '../src/index';

/** Every pair of words that share a letter. */
const OVERLAPS = WORDS.flatMap((first) =>
  WORDS.filter((second) => first.endsWith(second[0])).map((second) => first + second.slice(1)),
);

const NEAR_MISSES = ['zero', 'ten', 'on', 'thre', 'fiv', 'eigh', 'nin', 'seve', 'ne', 'f', 't', 's', 'si8'];

/** Real lines are padded with consonants, which cannot spell a digit by accident. */
const FILLER = 'bcdfghjklmnpqrstvxz';

const figure = (random: Random): string => random.pick('123456789');

function piece(random: Random): string {
  if (random.chance(0.3)) return figure(random);
  return random.chance(0.55) ? random.pick(WORDS) : random.word(random.integer(1, 10), FILLER);
}

function typicalLine(random: Random, overlapChance: number): string {
  const pieces = random.shuffled([figure(random), ...times(random.integer(1, 9), () => piece(random))]);
  if (random.chance(0.05)) return random.word(random.integer(0, 4), FILLER) + figure(random);
  if (random.chance(overlapChance)) pieces.unshift(random.pick(OVERLAPS));
  if (random.chance(overlapChance))
    pieces.push(random.pick(OVERLAPS), random.word(random.integer(0, 2), FILLER));
  return pieces.join('');
}

function trickyLine(random: Random): string {
  const pieces = times(random.integer(1, 4), () => random.pick(random.pick([WORDS, OVERLAPS, NEAR_MISSES])));
  if (random.chance(0.9)) pieces.push(random.word(random.integer(1, 2), '0123456789'));
  const line = random.shuffled(pieces).join('');
  return random.chance(0.2)
    ? [...line].map((letter) => random.pick([letter, letter.toUpperCase()])).join('')
    : line;
}

export default defineGenerator({
  typical(random, scale) {
    const count = scaledCount(1000, scale);
    // Even a short input should have a few overlaps where they matter.
    const overlapChance = Math.min(0.5, Math.max(0.02, 3 / count));
    return joinLines(times(count, () => typicalLine(random, overlapChance)));
  },

  tricky: (random) => joinLines(times(random.integer(1, 6), () => trickyLine(random))),
});
