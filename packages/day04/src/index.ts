/**
 * Day 4: Scratchcards.
 *
 * A card with c copies and m matches adds c copies to each of the next m cards. Rather than visit them,
 * raise a running count by c now, and note that it falls by c again after the last of them:
 *
 *     matches   2    2    1    0    0
 *     copies    1    2    4    7    1
 *               └─ +1 ────┘
 *                    └─ +2 ────┘
 *                         └ +4 ┘
 *
 * That is a few additions per card, whatever m is.
 */
import { defineDay, readLines, shared, sumOf, type Scanner } from '@aoc/core';

export interface Card {
  readonly winning: readonly number[];
  readonly held: readonly number[];
  /** How many different numbers are on both sides. */
  readonly matches: number;
}

/** Card 3: 1 21 53 | 69 82 1 */
function readCard(scan: Scanner): Card {
  scan.keyword('Card');
  scan.integer('a card id');
  scan.expect(':');
  const winning = scan.integers();
  scan.expect('|', 'a number or "|"');
  const held = scan.integers();
  return { winning, held, matches: shared(winning, held).length };
}

export const points = ({ matches }: Card): bigint => (matches === 0 ? 0n : 1n << BigInt(matches - 1));

/** How many copies there are of each card in the end. */
export function* copiesOfEach(cards: readonly Card[]): Generator<bigint> {
  const fallAfter = new Map<number, bigint>();
  let copies = 1n;
  for (const [card, { matches }] of cards.entries()) {
    yield copies;
    const lastWon = card + matches;
    fallAfter.set(lastWon, (fallAfter.get(lastWon) ?? 0n) + copies);
    // The running count rises by this card's copies. With no matches, the fall just noted takes that back at once.
    copies += copies - (fallAfter.get(card) ?? 0n);
    fallAfter.delete(card);
  }
}

export default defineDay({
  day: 4,
  title: 'Scratchcards',
  pure: true,
  mostMiB: 4, // counts can double with each card, and then the time is quadratic
  parse: (input) => readLines(input, readCard, 'a number or the end of the line'),
  part1: (cards) => sumOf(cards, points),
  part2: (cards) => sumOf(copiesOfEach(cards), (copies) => copies),
});
