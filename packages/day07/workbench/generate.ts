import { defineGenerator, joinLines, scaledCount, times, type Random } from '@aoc/core/generate';
import { FACES } from '../src/index';

/** Real inputs hold far more strong hands than a random deal would. These are the sizes of a hand's groups. */
const SHAPES = ['11111', '11111', '2111', '2111', '2111', '221', '221', '311', '311', '32', '41'];

function hand(random: Random): string {
  const faces = random.shuffled(FACES);
  const groups = [...random.pick(SHAPES)].map((size, group) => faces[group].repeat(Number(size)));
  return random.shuffled(groups.join('')).join('');
}

export default defineGenerator({
  typical(random, scale) {
    const hands = ['JJJJJ', ...random.distinct(scaledCount(1000, scale, 2) - 1, () => hand(random))];
    const bids = random.shuffled(times(hands.length, (index) => (index % 1000) + 1));
    return joinLines(random.shuffled(hands).map((cards, index) => `${cards} ${bids[index]}`));
  },

  // Few faces make for jokers, ties decided late, and identical hands.
  tricky(random) {
    const faces = 'J' + random.word(random.integer(1, 5), FACES);
    const bid = (): number => random.integer(0, random.chance(0.05) ? Number.MAX_SAFE_INTEGER : 99);
    return joinLines(times(random.integer(1, 12), () => `${random.word(5, faces)} ${bid()}`));
  },
});
