import { shared, times } from '@aoc/core';
import { counted, defineExplainer, recordLines, tabulate, text, toned, type Cell } from '@aoc/core/explain';
import day, { copiesOfEach, points, type Card } from '../src/index';

/** Rising numbers, with runs joined, as in "3-7, 9". */
function asRuns(numbers: readonly number[]): string {
  const runs: string[] = [];
  for (let first = 0, last = 0; first < numbers.length; first = ++last) {
    while (numbers[last + 1] === numbers[last] + 1) last++;
    runs.push(last > first ? `${numbers[first]}-${numbers[last]}` : String(numbers[first]));
  }
  return runs.join(', ');
}

/** Copies can double with each card, so these rows can be far larger than the input. */
function* copiesRows(cards: readonly Card[]): Generator<Cell[]> {
  const wonBy = cards.map((): number[] => []);
  let card = 0;
  for (const copies of copiesOfEach(cards)) {
    const { matches } = cards[card++];
    const won = times(Math.min(matches, cards.length - card), (step) => card + 1 + step);
    for (const later of won) wonBy[later - 1].push(card);
    const dropped =
      won.length < matches
        ? toned(`${won.length > 0 ? ', ' : ''}${matches - won.length} past the end`, 'bad')
        : [];
    yield [
      String(card),
      String(matches),
      [...toned(asRuns(won), 'plain'), ...dropped],
      toned(asRuns(wonBy[card - 1]), 'main'),
      String(copies),
    ];
  }
}

export default defineExplainer(day, {
  part1: ({ model, input }) => [
    text(
      'A match is a number on both sides of the bar. The first scores 1 point, and each further one doubles it. Cards are numbered in file order.',
    ),
    {
      kind: 'table',
      columns: ['Card', 'On both sides', 'Matches', 'Points'],
      rows: model.map((card, index) => [
        String(index + 1),
        toned(shared(card.winning, card.held).join(' '), 'good'),
        String(card.matches),
        String(points(card)),
      ]),
      lines: recordLines(input),
      total: 'sum',
    },
  ],
  part2: ({ model, input }) => [
    text(
      'Each copy of a card with m matches wins a copy of the next m cards. So the copies of a card are 1, plus the copies of every card that wins it.',
    ),
    {
      ...tabulate(copiesRows(model)),
      columns: ['Card', 'Matches', 'Wins cards', 'Won by cards', 'Copies'],
      lines: recordLines(input),
      total: 'sum',
    },
  ],
  remark({ model, input }) {
    const matches = model.map((card) => card.matches);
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
