import { add, multiply, sortedBy, type Exact } from '@aoc/core';
import type { Hand } from '../index';

/** The hands of one strength. `winnings` is what they would win if there were no others. */
interface Pile {
  size: number;
  bids: Exact;
  winnings: Exact;
}

/** Keeps no hands, but only totals for each strength, of which there are at most 13^5. */
export function winningsOfManyHands(hands: Iterable<Hand>, strengthOf: (hand: Hand) => number): Exact {
  const piles = new Map<number, Pile>();
  for (const hand of hands) {
    const strength = strengthOf(hand);
    const pile = piles.get(strength) ?? { size: 0, bids: 0, winnings: 0 };
    if (pile.size++ === 0) piles.set(strength, pile);
    pile.bids = add(pile.bids, hand.bid);
    pile.winnings = add(pile.winnings, multiply(hand.bid, pile.size));
  }
  const weakestFirst = sortedBy(piles, ([strength]) => strength);
  let [total, weakerHands]: [Exact, number] = [0, 0];
  for (const [, { size, bids, winnings }] of weakestFirst) {
    // Each weaker hand lifts the whole pile by one rank.
    total = add(total, add(winnings, multiply(bids, weakerHands)));
    weakerHands += size;
  }
  return total;
}
