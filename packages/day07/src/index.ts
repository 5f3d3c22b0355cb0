/**
 * Day 7: Camel Cards.
 *
 * A hand's type, followed by its five cards as base-13 digits, is one 22-bit integer that orders
 * hands as the game does. Ranking is then a radix sort, which keeps identical hands in file order.
 */
import { defineDay, Sum, type Exact } from '@aoc/core';
import { JOKERS_WILD, parseHands, STANDARD, strength, type Hands, type Rules } from './hands';

const DIGIT_BITS = 11;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;

/** The hands' indexes, weakest first. */
export function ranking({ cards, count }: Hands, rules: Rules): Int32Array {
  const strengths = new Int32Array(count);
  const fileOrder = new Int32Array(count);
  for (let hand = 0; hand < count; hand++) {
    strengths[hand] = strength(cards[hand], rules);
    fileOrder[hand] = hand;
  }
  return sortByDigit(sortByDigit(fileOrder, strengths, 0), strengths, DIGIT_BITS);
}

/** A stable counting sort on one digit of the strengths. */
function sortByDigit(order: Int32Array, strengths: Int32Array, shift: number): Int32Array {
  const nextSlot = new Int32Array(DIGIT_MASK + 2);
  for (let hand = 0; hand < order.length; hand++) nextSlot[((strengths[hand] >> shift) & DIGIT_MASK) + 1]++;
  for (let digit = 1; digit <= DIGIT_MASK; digit++) nextSlot[digit] += nextSlot[digit - 1];
  const sorted = new Int32Array(order.length);
  for (let index = 0; index < order.length; index++) {
    const hand = order[index];
    sorted[nextSlot[(strengths[hand] >> shift) & DIGIT_MASK]++] = hand;
  }
  return sorted;
}

function winnings(hands: Hands, rules: Rules): Exact {
  const order = ranking(hands, rules);
  const sum = new Sum();
  for (let rank = 1; rank <= order.length; rank++) sum.addProduct(hands.bids[order[rank - 1]], rank);
  return sum.total;
}

export default defineDay({
  day: 7,
  title: 'Camel Cards',
  parse: parseHands,
  part1: (hands) => winnings(hands, STANDARD),
  part2: (hands) => winnings(hands, JOKERS_WILD),
});
