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
 * That is a few additions per card, whatever m is. But the count can double with every card, so the
 * additions are exact, and once they outgrow a double their length counts as work.
 */
import { add, defineDay, multiply, Work, workParameter, type Exact, type Params } from '@aoc/core';
import { parseCards, type Cards } from './cards';

export function points(matches: number): Exact {
  if (matches === 0) return 0;
  return matches <= 30 ? 1 << (matches - 1) : 1n << BigInt(matches - 1);
}

/** Adds from the fewest matches up, so that one huge score does not make every later addition long. */
function totalPoints({ matches, mostMatches }: Cards): Exact {
  const cardsWith = new Int32Array(mostMatches + 1);
  for (let card = 0; card < matches.length; card++) cardsWith[matches[card]]++;
  let total: Exact = 0;
  for (let count = 0; count <= mostMatches; count++) {
    if (cardsWith[count] > 0) total = add(total, multiply(cardsWith[count], points(count)));
  }
  return total;
}

/** Tells `visit` how many copies there are of each card, in file order. */
export function forEachCard({ matches, mostMatches }: Cards, visit: (copies: Exact) => void): void {
  // A ring: slot `card % length` holds the copies that reach as far as that card, and no further.
  const expiring = new Array<Exact>(Math.min(mostMatches, matches.length) + 1).fill(0);
  let copies: Exact = 1;
  for (let card = 0; card < matches.length; card++) {
    visit(copies);
    const here = card % expiring.length;
    if (matches[card] > 0) {
      const last = Math.min(card + matches[card], matches.length) % expiring.length;
      expiring[last] = add(expiring[last], copies);
      copies = add(copies, copies);
    }
    copies = add(copies, -expiring[here]);
    expiring[here] = 0;
  }
}

function totalCards(cards: Cards, params: Params<'work'>): Exact {
  const work = new Work(params.work, 'adding up ever longer counts of copies');
  let total: Exact = 0;
  // The total's length in 64-bit words, and the first value too large for them.
  let words = 1;
  let ceiling = 1n << 64n;
  forEachCard(cards, (copies) => {
    total = add(total, copies);
    if (typeof total === 'number') return;
    for (; total >= ceiling; words++) ceiling <<= 64n;
    work.spend(words);
  });
  return total;
}

export default defineDay({
  day: 4,
  title: 'Scratchcards',
  params: { work: workParameter(1_500_000_000) },
  parse: parseCards,
  part1: totalPoints,
  part2: totalCards,
});
