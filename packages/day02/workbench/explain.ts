import type { Params } from '@aoc/core';
import { defineExplainer, text, toned, type Cell } from '@aoc/core/explain';
import { COLOURS, type Games } from './games';
import day, { isPossible, power } from './index';

type Colour = 'red' | 'green' | 'blue';

const MAXIMA_COLUMNS = ['Game', 'Most red', 'Most green', 'Most blue'];

function maximaOf({ maxima }: Games, game: number): number[] {
  return [...maxima.subarray(game * 3, game * 3 + 3)];
}

function listed(counts: readonly (number | bigint)[]): string {
  return `${counts[0]} red, ${counts[1]} green and ${counts[2]} blue`;
}

function verdictRow(games: Games, game: number, { red, green, blue }: Params<Colour>): Cell[] {
  const maxima = maximaOf(games, game);
  const isOver = [red, green, blue].map((held, colour) => maxima[colour] > held);
  const possible = isPossible(games, game, { red: Number(red), green: Number(green), blue: Number(blue) });
  const id = String(games.ids[game]);
  return [
    id,
    ...maxima.map((most, colour) => toned(most, isOver[colour] ? 'bad' : 'plain')),
    possible
      ? toned('possible', 'good')
      : toned(`too many ${COLOURS.filter((_, colour) => isOver[colour]).join(', ')}`, 'bad'),
    possible ? id : '',
  ];
}

function powerRow(games: Games, game: number): Cell[] {
  return [games.ids[game], ...maximaOf(games, game), power(games, game)].map(String);
}

export default defineExplainer(day, {
  part1: ({ model, params }) => [
    text(
      `Cubes go back after each draw, so only the most of each colour in one draw matters. The bag holds ${listed([params.red, params.green, params.blue])}.`,
    ),
    {
      kind: 'table',
      columns: [...MAXIMA_COLUMNS, 'Verdict', 'Id'],
      rows: Array.from({ length: model.count }, (_, game) => verdictRow(model, game, params)),
      total: 'sum',
    },
  ],
  part2: ({ model }) => [
    text(
      "A game's three maxima are the smallest bag that it could have come from. Its power is their product.",
    ),
    {
      kind: 'table',
      columns: [...MAXIMA_COLUMNS, 'Power'],
      rows: Array.from({ length: model.count }, (_, game) => powerRow(model, game)),
      total: 'sum',
    },
  ],
  remark: ({ model }) =>
    model.count === 1
      ? `cubes go back after each draw, so the game needs ${listed(maximaOf(model, 0))}`
      : undefined,
});
