import { defineReference, groups, integer, records, sum } from '@aoc/testkit/reference';

interface Hand {
  readonly cards: string;
  readonly bid: bigint;
}

const GROUP_SIZES = ['11111', '1112', '122', '113', '23', '14', '5'];

function typeOf(cards: string): number {
  const sizes = [...new Set(cards)].map((face) => cards.split(face).length - 1);
  return GROUP_SIZES.indexOf(sizes.sort().join(''));
}

/** Tries each joker as every other card in the hand, and as one that may be new to it. */
function bestType(cards: string): number {
  if (!cards.includes('J')) return typeOf(cards);
  const choices = new Set(cards.replaceAll('J', '') + 'A');
  return Math.max(...[...choices].map((face) => bestType(cards.replace('J', face))));
}

function winnings(hands: Hand[], type: (cards: string) => number, order: string): bigint {
  const ranked = hands.toSorted((a, b) => {
    const differences = [...a.cards].map((face, at) => order.indexOf(face) - order.indexOf(b.cards[at]));
    return type(a.cards) - type(b.cards) || (differences.find((difference) => difference !== 0) ?? 0);
  });
  return sum(ranked.map((hand, index) => hand.bid * BigInt(index + 1)));
}

export default defineReference({
  parse: (lines) =>
    records(lines).map((line): Hand => {
      const [cards, bid] = groups(line, /^([2-9TJQKA]{5}) (\d+)$/i);
      return { cards: cards.toUpperCase(), bid: integer(bid) };
    }),
  part1: (hands) => winnings(hands, typeOf, '23456789TJQKA'),
  part2: (hands) => winnings(hands, bestType, 'J23456789TQKA'),
});
