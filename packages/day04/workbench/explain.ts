import { counted, defineExplainer, text, toned, type Block, type Cell } from '@aoc/core/explain';
import { matchingNumbers, readCards } from './card-text';
import type { Cards } from './cards';
import day, { forEachCard, points } from './index';

/** Copies can double with each card, so their digits can grow as the square of the input. */
const MOST_DIGITS = 5_000_000;

/** Rising numbers, with runs joined, as in "3-7, 9". */
function asRuns(numbers: readonly number[]): string {
  const runs: string[] = [];
  for (let first = 0, last = 0; first < numbers.length; first = ++last) {
    while (numbers[last + 1] === numbers[last] + 1) last++;
    runs.push(last > first ? `${numbers[first]}-${numbers[last]}` : String(numbers[first]));
  }
  return runs.join(', ');
}

function copiesTable(cards: Cards): Block {
  const { matches } = cards;
  const wonBy = Array.from(matches, (): number[] => []);
  const rows: Cell[][] = [];
  forEachCard(cards, (copies) => {
    const card = rows.length + 1;
    const count = matches[card - 1];
    const won = Array.from({ length: Math.min(count, matches.length - card) }, (_, step) => card + 1 + step);
    for (const later of won) wonBy[later - 1].push(card);
    const dropped =
      won.length < count
        ? toned(`${won.length > 0 ? ', ' : ''}${count - won.length} past the end`, 'bad')
        : [];
    rows.push([
      String(card),
      String(count),
      [...toned(asRuns(won), 'plain'), ...dropped],
      toned(asRuns(wonBy[card - 1]), 'main'),
      String(copies),
    ]);
  });
  return {
    kind: 'table',
    columns: ['Card', 'Matches', 'Wins cards', 'Won by cards', 'Copies'],
    rows,
    total: 'sum',
  };
}

export default defineExplainer(day, {
  part1: ({ model, input }) => [
    text(
      'A match is a number on both sides of the bar. The first scores 1 point, and each further one doubles it. Cards are numbered in file order.',
    ),
    {
      kind: 'table',
      columns: ['Card', 'On both sides', 'Matches', 'Points'],
      rows: readCards(input.lines).map((card, index) => [
        String(index + 1),
        toned(matchingNumbers(card).join(' '), 'good'),
        String(model.matches[index]),
        String(points(model.matches[index])),
      ]),
      total: 'sum',
    },
  ],
  part2: ({ model, answer }) => [
    text(
      'Each copy of a card with m matches wins a copy of the next m cards. So the copies of a card are 1, plus the copies of every card that wins it.',
    ),
    (answer ?? '').length * model.matches.length > MOST_DIGITS
      ? text('The table is left out, as its counts could run to millions of digits.')
      : copiesTable(model),
  ],
  remark({ model: { matches }, input }) {
    if (matches.length > 5) return undefined;
    const tally =
      matches.length === 1
        ? `the card has ${counted(matches[0], 'match', 'matches')}`
        : `the cards have ${matches.join(', ')} matches`;
    return /[:|\d] {2}\d\b(?!:)/.test(input.verbatim)
      ? `${tally}, and a one-digit number has two spaces before it`
      : tally;
  },
});
