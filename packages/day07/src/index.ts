/**
 * Day 7: Camel Cards.
 *
 * A hand's type, followed by its five cards as base-13 digits, is one 22-bit integer that orders
 * hands as the game does. Ranking is then a numeric sort, with the hand's place in the file as a last digit.
 */
import { defineDay, Sum, type Exact } from '@aoc/core';
import { JOKERS_WILD, parseHands, STANDARD, strength, type Hands, type Rules } from './hands';

const PLACES = 2 ** 26;

/** The hands' indexes, weakest first. */
export function ranking({ cards, count }: Hands, rules: Rules): Int32Array {
  // 22 bits of strength and at most 26 of place fit a double exactly.
  const keys = new Float64Array(count);
  for (let hand = 0; hand < count; hand++) keys[hand] = strength(cards[hand], rules) * PLACES + hand;
  // Storing a double in an Int32Array keeps its low 32 bits, and those hold the place.
  const order = new Int32Array(keys.sort());
  for (let rank = 0; rank < count; rank++) order[rank] &= PLACES - 1;
  return order;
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
