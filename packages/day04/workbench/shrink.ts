import { shared, sumOf, times } from '@aoc/core';
import { defineShrinker, stretches, withoutStretches, type Lines, type ModelMove } from '@aoc/core/shrink';
import day, { copiesOfEach, type Card } from '../src/index';

/** What is written on a card. */
type Sides = Pick<Card, 'winning' | 'held'>;

const NUMBERS = times(99, (index) => index + 1);

/** Padded as in real inputs. */
function writeCards(cards: readonly Sides[]): string[] {
  const idWidth = Math.max(3, String(cards.length).length);
  const side = (numbers: readonly number[]): string =>
    numbers.map((number) => String(number).padStart(2)).join(' ');
  return cards.map(
    ({ winning, held }, index) =>
      `Card ${String(index + 1).padStart(idWidth)}: ${side(winning)} | ${side(held)}`,
  );
}

function isTypicalSide(numbers: readonly number[], count: number): boolean {
  return (
    count > 0 &&
    numbers.length === count &&
    new Set(numbers).size === count &&
    numbers.every((number) => number >= 1 && number <= 99)
  );
}

/** Whether some card wins, no win passes the last card, and the total fits the 32 bits that do for real inputs. */
function hasTypicalWins(cards: readonly Card[]): boolean {
  return (
    cards.some(({ matches }) => matches > 0) &&
    cards.every(({ matches }, card) => card + matches < cards.length) &&
    sumOf(copiesOfEach(cards), (copies) => copies) < 2 ** 31
  );
}

function isTypical(lines: Lines, cards: readonly Card[]): boolean {
  return (
    writeCards(cards).join('\n') === lines.join('\n') &&
    cards.every(
      ({ winning, held }) =>
        isTypicalSide(winning, cards[0].winning.length) && isTypicalSide(held, cards[0].held.length),
    ) &&
    hasTypicalWins(cards)
  );
}

/** Swaps the held numbers of all but `most` matches for ones that are not on the card. */
function withMatchesCut(card: Sides, most: number): Sides {
  const excess = shared(card.winning, card.held).slice(most);
  if (excess.length === 0) return card;
  const unused = NUMBERS.filter((number) => !card.winning.includes(number) && !card.held.includes(number));
  return { ...card, held: card.held.map((number) => unused[excess.indexOf(number)] ?? number) };
}

/** A move on cards, after which wins past the last card are cut. */
function onCards(move: (cards: Card[]) => Iterable<Sides[]>): ModelMove<Card[]> {
  return function* (_, model) {
    for (const cards of move(model))
      yield writeCards(cards.map((card, index) => withMatchesCut(card, cards.length - 1 - index)));
  };
}

/** Every card loses the same places, so that their counts stay equal. */
function* withoutColumns(cards: Card[]): Iterable<Sides[]> {
  for (const side of ['held', 'winning'] as const) {
    for (const [start, end] of stretches(cards[0][side].length))
      yield cards.map((card) => ({ ...card, [side]: card[side].toSpliced(start, end - start) }));
  }
}

/** Matches move to the front, where they line up and so outlast the loss of other columns. */
function* withMatchesFirst(cards: Card[]): Iterable<Sides[]> {
  yield cards.map((card) => {
    const matching = shared(card.winning, card.held);
    const reordered = (side: readonly number[]): number[] => [...new Set([...matching, ...side])];
    return { winning: reordered(card.winning), held: reordered(card.held) };
  });
}

function countsOf(_: Lines, [{ winning, held }]: readonly Card[]): string {
  return `${winning.length} | ${held.length} numbers`;
}

export default defineShrinker(day, {
  isTypical,
  moves: [onCards(withoutStretches), onCards(withMatchesFirst), onCards(withoutColumns)],
  hint: 'All copies of a card win the same cards, so there is no need to play them one at a time.',
  size: { usual: '10 | 25 numbers', of: countsOf },
});
