import { defineExplainer, text, toned, type Block, type Cell } from '@aoc/core/explain';
import { FACES, HANDS_PER_TYPE, JOKERS_WILD, STANDARD, strength, type Hands, type Rules } from './hands';
import day, { ranking } from './index';

const TYPE_NAMES = [
  'high card',
  'one pair',
  'two pair',
  'three of a kind',
  'full house',
  'four of a kind',
  'five of a kind',
];

function spell(cards: number): string {
  return [16, 12, 8, 4, 0].map((shift) => FACES[(cards >> shift) & 15]).join('');
}

function typeName(cards: number, rules: Rules): string {
  return TYPE_NAMES[Math.floor(strength(cards, rules) / HANDS_PER_TYPE)];
}

/** The face of the largest group, which the jokers join. Of equal groups any would do. */
function jokersBecome(hand: string): string {
  const count = (face: string): number => hand.split(face).length;
  return [...FACES]
    .filter((face) => face !== 'J')
    .reduce((best, face) => (count(face) >= count(best) ? face : best));
}

function jokerCell(hand: string): Cell {
  if (!hand.includes('J')) return '';
  return [...hand].flatMap((face) =>
    face === 'J' ? toned(jokersBecome(hand), 'main') : toned(face, 'plain'),
  );
}

function rankedHands(hands: Hands, rules: Rules): Block {
  const isWild = rules === JOKERS_WILD;
  return {
    kind: 'table',
    columns: ['Rank', 'Hand', ...(isWild ? ['Played as'] : []), 'Type', 'Bid', 'Winnings'],
    rows: Array.from(ranking(hands, rules), (hand, index) => {
      const [cards, bid] = [hands.cards[hand], BigInt(hands.bids[hand])];
      const played = isWild ? [jokerCell(spell(cards))] : [];
      return [
        String(index + 1),
        spell(cards),
        ...played,
        typeName(cards, rules),
        String(bid),
        String(bid * BigInt(index + 1)),
      ];
    }),
    total: 'sum',
  };
}

export default defineExplainer(day, {
  part1: ({ model }) => [
    text(
      'The hands from weakest to strongest: by type, then card by card from the left. Each wins its bid times its rank.',
    ),
    rankedHands(model, STANDARD),
  ],
  part2: ({ model }) => [
    text(
      'Jokers join the largest group to settle the type. In a tie they are still jokers, weaker than a 2.',
    ),
    rankedHands(model, JOKERS_WILD),
  ],
  remark({ model }, part) {
    const rules = part === 1 ? STANDARD : JOKERS_WILD;
    const order = Array.from(
      ranking(model, rules),
      (hand) => `${spell(model.cards[hand])} (${typeName(model.cards[hand], rules)})`,
    );
    return order.length <= 3 ? `the order is ${order.join(' < ')}` : undefined;
  },
});
