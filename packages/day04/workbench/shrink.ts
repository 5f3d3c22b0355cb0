import { sumOf, times } from '@aoc/core';
import { stretches, defineShrinker, withoutStretches, type Lines, type Move } from '@aoc/core/shrink';
import { copiesOfEach, matchingNumbers, type Card } from '../src/index';
import { readCards, writeCards } from './card-text';

const NUMBERS = times(99, (index) => index + 1);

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
  const matches = cards.map((card) => matchingNumbers(card).length);
  return (
    matches.some((count) => count > 0) &&
    matches.every((count, card) => card + count < cards.length) &&
    sumOf(copiesOfEach(matches), (copies) => copies) < 2 ** 31
  );
}

function isTypical(lines: Lines): boolean {
  const cards = readCards(lines);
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
function withMatchesCut(card: Card, most: number): Card {
  const excess = matchingNumbers(card).slice(most);
  if (excess.length === 0) return card;
  const unused = NUMBERS.filter((number) => !card.winning.includes(number) && !card.held.includes(number));
  return { ...card, held: card.held.map((number) => unused[excess.indexOf(number)] ?? number) };
}

/** A move on cards, after which wins past the last card are cut. */
function onCards(move: (cards: Card[]) => Iterable<Card[]>): Move {
  return function* (lines) {
    for (const cards of move(readCards(lines)))
      yield writeCards(cards.map((card, index) => withMatchesCut(card, cards.length - 1 - index)));
  };
}

/** Every card loses the same places, so that their counts stay equal. */
function* withoutColumns(cards: Card[]): Iterable<Card[]> {
  for (const side of ['held', 'winning'] as const) {
    for (const [start, end] of stretches(cards[0][side].length))
      yield cards.map((card) => ({ ...card, [side]: card[side].toSpliced(start, end - start) }));
  }
}

/** Matches move to the front, where they line up and so outlast the loss of other columns. */
function* withMatchesFirst(cards: Card[]): Iterable<Card[]> {
  yield cards.map((card) => {
    const matching = matchingNumbers(card);
    const reordered = (side: readonly number[]): number[] => [...new Set([...matching, ...side])];
    return { winning: reordered(card.winning), held: reordered(card.held) };
  });
}

function countsOf(lines: Lines): string {
  const [{ winning, held }] = readCards(lines);
  return `${winning.length} | ${held.length} numbers`;
}

export default defineShrinker({
  isTypical,
  moves: [onCards(withoutStretches), onCards(withMatchesFirst), onCards(withoutColumns)],
  hint: 'All copies of a card win the same cards, so there is no need to play them one at a time.',
  size: { usual: '10 | 25 numbers', of: countsOf },
});
