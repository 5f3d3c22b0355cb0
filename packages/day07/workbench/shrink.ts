import { defineShrinker, dropLines, smallerNumbers, type Lines } from '@aoc/core/shrink';

const HAND = /^[2-9TJQKA]{5} ([1-9]\d{0,2}|1000)$/;

/** No two real hands have the same cards or the same bid, so a program may use either as a key. */
function isTypical(lines: Lines): boolean {
  const cardsAndBids = new Set(lines.flatMap((line) => line.split(' ')));
  return lines.every((line) => HAND.test(line)) && cardsAndBids.size === 2 * lines.length;
}

export default defineShrinker({
  isTypical,
  moves: [dropLines, smallerNumbers(/(?<= )\d+/g)],
  hint: "Work out each hand's type once, and not in every comparison. Is it ever better for two jokers to become different cards?",
  size: { usual: '1000 hands', of: (lines) => `${lines.length} hands` },
});
