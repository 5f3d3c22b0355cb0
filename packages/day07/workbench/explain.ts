import { multiply, sortedBy } from '@aoc/core';
import {
  defineExplainer,
  recordLines,
  text,
  toned,
  type Block,
  type Cell,
  type Working,
} from '@aoc/core/explain';
import day, {
  FACES,
  JOKER,
  groupSize,
  strength,
  typeOf,
  withJokers,
  type Cards,
  type Hand,
} from '../src/index';

const TYPE_NAMES: Readonly<Record<number, string>> = {
  5: 'high card',
  7: 'one pair',
  9: 'two pair',
  11: 'three of a kind',
  13: 'full house',
  17: 'four of a kind',
  25: 'five of a kind',
};

const faceOf = (card: number): string => (card === JOKER ? 'J' : FACES[card]);
const spell = (cards: Cards): string => cards.map(faceOf).join('');

/** The cards with each joker played as the commonest other card. Five jokers stay as they are. */
function playJokers(cards: Cards): Cards {
  const appeal = (card: number): number => (card === JOKER ? 0 : groupSize(cards, card));
  const commonest = cards.reduce((best, card) => (appeal(card) > appeal(best) ? card : best));
  return cards.map((card) => (card === JOKER ? commonest : card));
}

/** The hands as this part sees them, weakest first, each with its line. */
function ranked({ model, input }: Working<Hand[]>, part: 1 | 2): (Hand & { line: number })[] {
  const lines = recordLines(input);
  const hands = model.map(({ cards, bid }, index) => ({
    cards: part === 1 ? cards : withJokers(cards),
    bid,
    line: lines[index],
  }));
  return sortedBy(hands, ({ cards }) => strength(cards));
}

function playedAs(cards: Cards): Cell {
  if (!cards.includes(JOKER)) return '';
  return playJokers(cards).flatMap((card, at) => toned(faceOf(card), cards[at] === JOKER ? 'main' : 'plain'));
}

function rankTable(working: Working<Hand[]>, part: 1 | 2): Block {
  const hands = ranked(working, part);
  return {
    kind: 'table',
    columns: ['Rank', 'Hand', ...(part === 2 ? ['Played as'] : []), 'Type', 'Bid', 'Winnings'],
    rows: hands.map(({ cards, bid }, index) => [
      String(index + 1),
      spell(cards),
      ...(part === 2 ? [playedAs(cards)] : []),
      TYPE_NAMES[typeOf(cards)],
      String(bid),
      String(multiply(bid, index + 1)),
    ]),
    lines: hands.map(({ line }) => line),
    total: 'sum',
  };
}

export default defineExplainer(day, {
  part1: (working) => [
    text(
      'The hands from weakest to strongest: by type, then card by card from the left. Each wins its bid times its rank.',
    ),
    rankTable(working, 1),
  ],
  part2: (working) => [
    text(
      'Each J is now a joker. For the type, it plays as the commonest other card in its hand. Between hands of one type it is still a J, and weaker than a 2.',
    ),
    rankTable(working, 2),
  ],
  remark(working, part) {
    const order = ranked(working, part).map(({ cards }) => `${spell(cards)} (${TYPE_NAMES[typeOf(cards)]})`);
    return order.length <= 3 ? `the order is ${order.join(' < ')}` : undefined;
  },
});
