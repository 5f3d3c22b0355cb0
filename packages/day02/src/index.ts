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
import { defineDay, multiply, readLines, sumOf, type Exact, type Scanner } from '@aoc/core';

export const COLOURS = ['red', 'green', 'blue'] as const;

type Colour = (typeof COLOURS)[number];
export type Bag = Record<Colour, Exact>;

export interface Game {
  readonly id: number;
  readonly smallestBag: Bag;
}

/** Game 7: 4 red, 1 blue; 2 red, 6 green */
function readGame(scan: Scanner): Game {
  scan.keyword('Game');
  const id = scan.integer('a game id');
  scan.expect(':');
  const smallestBag = { red: 0, green: 0, blue: 0 };
  do readDraw(scan, smallestBag);
  while (scan.accept(';'));
  return { id, smallestBag };
}

/** Reads a draw such as "4 red, 1 blue", and grows the bag to hold it. */
function readDraw(scan: Scanner, bag: Bag): void {
  const seen: Colour[] = [];
  do {
    const cubes = scan.integer('a number of cubes');
    scan.gap();
    const mark = scan.mark();
    const colour = scan.oneOf(COLOURS);
    if (seen.includes(colour)) throw scan.expected('a colour that is not yet in this draw', mark);
    seen.push(colour);
    if (cubes > bag[colour]) bag[colour] = cubes;
  } while (scan.accept(','));
}

export function isPossible({ smallestBag: { red, green, blue } }: Game, bag: Bag): boolean {
  return red <= bag.red && green <= bag.green && blue <= bag.blue;
}

export function power({ smallestBag: { red, green, blue } }: Game): Exact {
  return multiply(multiply(red, green), blue);
}

export default defineDay({
  day: 2,
  title: 'Cube Conundrum',
  pure: true,
  params: {
    red: { default: 12n, min: 0n, about: 'red cubes in the bag of part 1' },
    green: { default: 13n, min: 0n, about: 'green cubes in the bag of part 1' },
    blue: { default: 14n, min: 0n, about: 'blue cubes in the bag of part 1' },
  },
  parse: (input) => readLines(input, readGame, '",", ";" or the end of the line'),
  part1: (games, bag) => sumOf(games, (game) => (isPossible(game, bag) ? game.id : 0)),
  part2: (games) => sumOf(games, power),
});
