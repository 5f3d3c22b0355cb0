import { readLines, times, type Input } from '@aoc/core';
import { counted, defineExplainer, recordLines, text, toned, type Block, type Cell } from '@aoc/core/explain';
import day, { copiesOfEach, matchingNumbers, points, readCard } from '../src/index';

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

function copiesTable(matches: readonly number[], input: Input): Block {
  const wonBy = matches.map((): number[] => []);
  const rows = Array.from(copiesOfEach(matches), (copies, index): Cell[] => {
    const [card, count] = [index + 1, matches[index]];
    const won = times(Math.min(count, matches.length - card), (step) => card + 1 + step);
    for (const later of won) wonBy[later - 1].push(card);
    const dropped =
      won.length < count
        ? toned(`${won.length > 0 ? ', ' : ''}${count - won.length} past the end`, 'bad')
        : [];
    return [
      String(card),
      String(count),
      [...toned(asRuns(won), 'plain'), ...dropped],
      toned(asRuns(wonBy[card - 1]), 'main'),
      String(copies),
    ];
  });
  return {
    kind: 'table',
    columns: ['Card', 'Matches', 'Wins cards', 'Won by cards', 'Copies'],
    rows,
    lines: recordLines(input),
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
      rows: readLines(input, readCard).map((card, index) => [
        String(index + 1),
        toned(matchingNumbers(card).join(' '), 'good'),
        String(model[index]),
        String(points(model[index])),
      ]),
      lines: recordLines(input),
      total: 'sum',
    },
  ],
  part2: ({ model, input, answer }) => [
    text(
      'Each copy of a card with m matches wins a copy of the next m cards. So the copies of a card are 1, plus the copies of every card that wins it.',
    ),
    (answer ?? '').length * model.length > MOST_DIGITS
      ? text('The table is left out, as its counts could run to millions of digits.')
      : copiesTable(model, input),
  ],
  remark({ model: matches, input }) {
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
