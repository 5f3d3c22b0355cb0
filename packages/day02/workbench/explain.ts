import { defineExplainer, recordLines, text, toned, type Cell } from '@aoc/core/explain';
import day, { COLOURS, isPossible, power, type Bag, type Game } from '../src/index';

const COLUMNS = ['Game', ...COLOURS.map((colour) => `Most ${colour}`)];

const listed = ({ red, green, blue }: Bag): string => `${red} red, ${green} green and ${blue} blue`;

function verdictRow(game: Game, bag: Bag): Cell[] {
  const { id, smallestBag } = game;
  const tooMany = COLOURS.filter((colour) => smallestBag[colour] > bag[colour]);
  return [
    String(id),
    ...COLOURS.map((colour) => toned(smallestBag[colour], tooMany.includes(colour) ? 'bad' : 'plain')),
    ...(isPossible(game, bag)
      ? [toned('possible', 'good'), String(id)]
      : [toned(`too many ${tooMany.join(', ')}`, 'bad'), '']),
  ];
}

function powerRow(game: Game): Cell[] {
  return [game.id, ...COLOURS.map((colour) => game.smallestBag[colour]), power(game)].map(String);
}

export default defineExplainer(day, {
  part1: ({ model: games, params: bag, input }) => [
    text(
      `Cubes go back after each draw, so only the most of each colour in one draw matters. The bag holds ${listed(bag)}, and a draw may take all of them.`,
    ),
    {
      kind: 'table',
      columns: [...COLUMNS, 'Verdict', 'Adds'],
      rows: games.map((game) => verdictRow(game, bag)),
      lines: recordLines(input),
      total: 'sum',
    },
  ],
  part2: ({ model: games, input }) => [
    text(
      "The smallest bag for a game holds the most of each colour in any one draw. The game's power is the product of those three counts.",
    ),
    {
      kind: 'table',
      columns: [...COLUMNS, 'Power'],
      rows: games.map(powerRow),
      lines: recordLines(input),
      total: 'sum',
    },
  ],
  remark({ model: [only, second] }) {
    if (second) return undefined;
    return `cubes go back after each draw, so the game needs ${listed(only.smallestBag)}`;
  },
});
