import { resolveParams } from '@aoc/core/run';
import {
  defineShrinker,
  dropLines,
  inEachLine,
  repaired,
  smallerNumbers,
  withoutPieces,
  type Lines,
} from '@aoc/core/shrink';
import day, { COLOURS, isPossible, type Game } from '../src/index';

const CUBES = /^([1-9]|1\d|20) (red|green|blue)$/;

const drawsOf = (line: string): string => line.slice(line.indexOf(':') + 1).trim();
const gameLine = (index: number, draws: string): string => `Game ${index + 1}: ${draws}`;
const renumbered = (lines: Lines): Lines => lines.map((line, index) => gameLine(index, drawsOf(line)));

function isTypicalGame(line: string, index: number): boolean {
  const draws = drawsOf(line);
  return (
    line === gameLine(index, draws) &&
    draws.split(/[,;] /).every((cubes) => CUBES.test(cubes)) &&
    COLOURS.every((colour) => draws.includes(colour))
  );
}

/** With no possible game, a program may be left to add up an empty list. */
function hasPossibleGame(games: readonly Game[]): boolean {
  const { red, green, blue } = resolveParams(day);
  return games.some((game) => isPossible(game, { red, green, blue }));
}

function* withFewerCubes(line: string, index: number): Iterable<string> {
  for (const fewer of withoutPieces(drawsOf(line), '; ')) yield gameLine(index, fewer);
  const draws = drawsOf(line).split('; ');
  for (const [at, draw] of draws.entries()) {
    for (const fewer of withoutPieces(draw, ', ')) yield gameLine(index, draws.with(at, fewer).join('; '));
  }
}

export default defineShrinker(day, {
  isTypical: (lines, games) => lines.every(isTypicalGame) && hasPossibleGame(games),
  moves: [repaired(dropLines, renumbered), inEachLine(withFewerCubes), smallerNumbers(/\d+(?= )/g)],
  hint: 'There is no need to try out bags. What does a single draw tell you about the bag?',
  size: { usual: '100 games', of: (lines) => `${lines.length} games` },
});
