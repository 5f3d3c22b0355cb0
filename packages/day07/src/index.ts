/**
 * Day 7: Camel Cards.
 *
 * Ask each card how many cards of the hand are like it, itself included, and add up. The better the type, the
 * higher the sum:
 *
 *     high card   one pair   two pair   three   full house   four    five
 *       23456      22345      22334     22234     22233      22223   22222
 *         5          7          9        11        13         17      25
 *
 * That sum, followed by the five cards as digits, is one number that orders hands as the game does.
 *
 * In part 2 each jack becomes a joker, a card below the 2. Jokers do best by joining the largest group.
 */
import {
  alphabet,
  defineDay,
  multiply,
  readLines,
  sortedBy,
  sumOf,
  times,
  type Exact,
  type Scanner,
} from '@aoc/core';

export const FACES = '23456789TJQKA';
const CARD = alphabet(FACES, 'a card (2-9, T, J, Q, K, A)');
const JACK = FACES.indexOf('J');
export const JOKER = -1;

/** Five cards, each its index in `FACES` or `JOKER`. */
export type Cards = readonly number[];

export interface Hand {
  readonly cards: Cards;
  readonly bid: number;
}

/** Q7Q74 40 */
function readHand(scan: Scanner): Hand {
  const cards = times(5, () => scan.symbol(CARD));
  scan.gap();
  return { cards, bid: scan.integer('a bid') };
}

export const withJokers = (cards: Cards): Cards => cards.map((card) => (card === JACK ? JOKER : card));

/** How many of the cards are this one. */
export function groupSize(cards: Cards, card: number): number {
  let size = 0;
  for (let at = 0; at < cards.length; at++) size += Number(cards[at] === card);
  return size;
}

/** The sum in the table above: 5 for high card, up to 25 for five of a kind. */
export function typeOf(cards: Cards): number {
  let total = 0;
  let largest = 0;
  for (let at = 0; at < cards.length; at++) {
    const size = cards[at] === JOKER ? 0 : groupSize(cards, cards[at]);
    total += size;
    largest = Math.max(largest, size);
  }
  // A group of n cards adds n², and the jokers join the largest.
  const joined = largest + groupSize(cards, JOKER);
  return total - largest * largest + joined * joined;
}

/** The type and then the cards, as digits in base 14: there are 13 faces and the joker. */
export function strength(cards: Cards): number {
  return cards.reduce((digits, card) => 14 * digits + card, typeOf(cards));
}

function winnings(hands: readonly Hand[], strengthOf: (hand: Hand) => number): Exact {
  return sumOf(sortedBy(hands, strengthOf), ({ bid }, index) => multiply(bid, index + 1));
}

export default defineDay({
  day: 7,
  title: 'Camel Cards',
  pure: true,
  parse: (input) => readLines(input, readHand),
  part1: (hands) => winnings(hands, ({ cards }) => strength(cards)),
  part2: (hands) => winnings(hands, ({ cards }) => strength(withJokers(cards))),
});
