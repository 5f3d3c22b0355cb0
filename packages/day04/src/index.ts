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
import { add, defineDay, narrow, readLines, shared, sortedBy, sumOf, workParameter } from '@aoc/core';
import type { Exact, Scanner } from '@aoc/core';
import { sumOfLongCounts } from './general/long-counts';

export interface Card {
  readonly winning: readonly number[];
  readonly held: readonly number[];
}

/** Card 3: 1 21 53 | 69 82 1 */
export function readCard(scan: Scanner): Card {
  scan.keyword('Card');
  scan.integer('a card id');
  scan.expect(':');
  const winning = scan.integers();
  scan.expect('|', 'a number or "|"');
  return { winning, held: scan.integers() };
}

export const matchingNumbers = ({ winning, held }: Card): number[] => shared(winning, held);

export function points(matches: number): Exact {
  return matches === 0 ? 0 : narrow(1n << BigInt(matches - 1));
}

/** How many copies there are of each card in the end, given each card's number of matches. */
export function* copiesOfEach(matches: readonly number[]): Generator<Exact> {
  const fallAfter = new Map<number, Exact>();
  let copies: Exact = 1;
  for (const [card, count] of matches.entries()) {
    yield copies;
    const lastWon = Math.min(card + count, matches.length);
    fallAfter.set(lastWon, add(fallAfter.get(lastWon) ?? 0, copies));
    // The running count rises by this card's copies. With no matches, the fall just noted takes that back at once.
    const raised = add(copies, copies);
    copies = add(raised, -(fallAfter.get(card) ?? 0));
    fallAfter.delete(card);
  }
}

export default defineDay({
  day: 4,
  title: 'Scratchcards',
  pure: true,
  params: { work: workParameter(1_500_000_000) },
  parse: (input) =>
    readLines(input, (scan) => matchingNumbers(readCard(scan)).length, 'a number or the end of the line'),
  // Smallest first, so that one huge score does not make every later addition long.
  part1: (matches) => sumOf(sortedBy(matches, Number), points),
  part2: (matches, { work }) => sumOfLongCounts(copiesOfEach(matches), work),
});
