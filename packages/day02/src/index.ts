/**
 * Day 2: Cube Conundrum.
 *
 * Cubes go back after each draw, so draws never add up. All that a game tells is the most cubes of each
 * colour seen at once, which is also the smallest bag that it could have come from:
 *
 *     4 red, 1 blue;  2 red, 6 green;  3 blue    →    4 red, 6 green, 3 blue
 *
 * Part 1 asks whether that bag fits inside the given one. Part 2 multiplies its three counts.
 */
import { defineDay, multiply, Sum, type Exact, type Params } from '@aoc/core';
import { parseGames, type Games } from './games';

interface Bag {
  readonly red: number;
  readonly green: number;
  readonly blue: number;
}

export function isPossible({ maxima }: Games, game: number, { red, green, blue }: Bag): boolean {
  return maxima[game * 3] <= red && maxima[game * 3 + 1] <= green && maxima[game * 3 + 2] <= blue;
}

export function power({ maxima }: Games, game: number): Exact {
  return multiply(multiply(maxima[game * 3], maxima[game * 3 + 1]), maxima[game * 3 + 2]);
}

function sumOfPossibleIds(games: Games, { red, green, blue }: Params<keyof Bag>): Exact {
  // A count past 2^53 may round, but still exceeds every number that an input can hold.
  const bag = { red: Number(red), green: Number(green), blue: Number(blue) };
  const sum = new Sum();
  for (let game = 0; game < games.count; game++) if (isPossible(games, game, bag)) sum.add(games.ids[game]);
  return sum.total;
}

function sumOfPowers(games: Games): Exact {
  const sum = new Sum();
  for (let game = 0; game < games.count; game++) sum.addExact(power(games, game));
  return sum.total;
}

export default defineDay({
  day: 2,
  title: 'Cube Conundrum',
  params: {
    red: { default: 12n, min: 0n, about: 'red cubes in the bag of part 1' },
    green: { default: 13n, min: 0n, about: 'green cubes in the bag of part 1' },
    blue: { default: 14n, min: 0n, about: 'blue cubes in the bag of part 1' },
  },
  parse: parseGames,
  part1: sumOfPossibleIds,
  part2: sumOfPowers,
});
