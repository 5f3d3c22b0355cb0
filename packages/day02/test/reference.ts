import { defineReference, groups, integer, malformed, product, records, sum } from '@aoc/testkit/reference';

type Draw = Map<string, bigint>;

interface Game {
  readonly id: bigint;
  readonly draws: Draw[];
}

function parseDraw(text: string): Draw {
  const draw: Draw = new Map();
  for (const cubes of text.split(',')) {
    const [count, colour] = groups(cubes.trim(), /^(\d+) (red|green|blue)$/);
    if (draw.has(colour)) malformed();
    draw.set(colour, integer(count));
  }
  return draw;
}

function most({ draws }: Game, colour: string): bigint {
  return draws.map((draw) => draw.get(colour) ?? 0n).reduce((a, b) => (a > b ? a : b));
}

export default defineReference({
  parse: (lines) =>
    records(lines).map((line): Game => {
      const [id, draws] = groups(line.toLowerCase(), /^game (\d+) ?:(.*)$/);
      return { id: integer(id), draws: draws.split(';').map(parseDraw) };
    }),
  part1: (games, bag) =>
    sum(
      games
        .filter(({ draws }) =>
          draws.every((draw) => [...draw].every(([colour, count]) => count <= bag[colour])),
        )
        .map(({ id }) => id),
    ),
  part2: (games) =>
    sum(games.map((game) => product(['red', 'green', 'blue'].map((colour) => most(game, colour))))),
});
