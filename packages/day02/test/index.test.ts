import { cellText } from '@aoc/core/explain';
import { answer, answers, explain, refusal, testDay } from '@aoc/testkit';
import day from '../src/index';
import explainer from '../workbench/explain';
import shrinker from '../workbench/shrink';

await testDay(import.meta.url, {
  params: (random) =>
    random.chance(0.5)
      ? {}
      : { red: random.integer(0, 15), green: random.integer(0, 15), blue: random.integer(0, 15) },
  diagnosis: {
    faults: {
      'cubes not put back': { part: 1, lines: 1, columns: 60 },
      'a full bag refused': { part: 1, lines: 1, columns: 40 },
    },
  },
});

const LARGEST = 2n ** 53n - 1n;

it('puts the cubes back after each draw', () => {
  expect(answers(day, 'Game 1: 9 red, 1 green; 9 red, 2 blue')).toEqual(['1', '18']);
});

it('allows a draw that empties the bag, and not one cube more', () => {
  const games = 'Game 1: 12 red, 13 green, 14 blue\nGame 2: 13 red\nGame 4: 14 green\nGame 8: 15 blue';
  expect(answer(day, 1, games)).toBe('1');
  expect(answer(day, 1, games, { red: 13, blue: 15 })).toBe('11');
  expect(answer(day, 1, games, { green: 10n ** 400n })).toBe('5');
});

it('adds the ids as written, repeats included', () => {
  expect(answer(day, 1, 'Game 70: 1 red\nGame 5: 1 red\nGame 70: 1 red')).toBe('145');
});

it('counts a colour that is never seen as 0', () => {
  expect(answer(day, 2, 'Game 1: 5 red, 6 blue')).toBe('0');
});

it('reads any case, and needs no spaces round punctuation', () => {
  expect(answers(day, 'GAME 3 :2 RED,3 Green ;4 bluE')).toEqual(['3', '24']);
});

it('stays exact past 2^53', () => {
  const game = `Game ${LARGEST}: ${LARGEST} red, ${LARGEST} green, ${LARGEST} blue\n`;
  const bag = { red: LARGEST, green: LARGEST, blue: LARGEST };
  expect(answers(day, game.repeat(3), bag)).toEqual([`${3n * LARGEST}`, `${3n * LARGEST ** 3n}`]);
});

it.each([
  ['Round 1: 2 red', '1:1: expected "Game", found "Round"'],
  ['Game 1 2 red', '1:8: expected ":", found "2"'],
  ['Game 1:', '1:8: expected a number of cubes, found the end of the line'],
  ['Game 1: 2red', '1:10: expected a space, found "r"'],
  ['Game 1: 2 rose', '1:11: expected "red", "green" or "blue", found "rose"'],
  ['Game 1: 2 red 3 blue', '1:15: expected ",", ";" or the end of the line, found "3"'],
  ['Game 1: 2 red, 0 Red', '1:18: expected a colour that is not yet in this draw, found "Red"'],
  [
    `Game ${LARGEST + 1n}: 2 red`,
    `1:6: expected a game id of at most ${LARGEST} (2^53 - 1), found "${LARGEST + 1n}"`,
  ],
])('refuses %s', (text, message) => {
  expect(refusal(day, text)).toBe(message);
});

it('counts an input as typical only if some game is possible', () => {
  const impossible = 'Game 1: 13 red, 1 green, 1 blue';
  expect(shrinker.isTypical([impossible])).toBe(false);
  expect(shrinker.isTypical([impossible, 'Game 2: 12 red, 1 green, 1 blue'])).toBe(true);
});

it('gives each game its maxima and verdict', () => {
  const { blocks, remark } = explain(day, explainer, 'Game 4: 13 red, 1 blue; 2 red, 5 green').parts[0];
  const { rows } = blocks.find(({ kind }) => kind === 'table');
  expect(rows.map((row) => row.map(cellText))).toEqual([['4', '13', '5', '1', 'too many red', '']]);
  expect(remark).toBe('cubes go back after each draw, so the game needs 13 red, 5 green and 1 blue');
});
