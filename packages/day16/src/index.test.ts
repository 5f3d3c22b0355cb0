import { Grid, Input, Work } from '@aoc/core';
import { drawGrid, generateInput, times } from '@aoc/core/generate';
import { answer, answers, refusal, testProperties, testSamples } from '@aoc/testkit';
import { parseContraption } from './contraption';
import { flood } from './flood';
import generator from './generate';
import day from './index';
import reference from './reference';
import { survey } from './survey';

testSamples(day, import.meta.url);
testProperties({ day, generator, reference, isGrid: true, runs: 120 });

it('lets the first tile act on the beam', () => {
  expect(answers(day, '/..')).toEqual(['1', '3']);
  expect(answer(day, 1, '\\...\n....')).toBe('2');
  expect(answer(day, 1, '|...\n....\n....')).toBe('3');
});

it('takes one tile, one row and one column', () => {
  expect(answers(day, '|')).toEqual(['1', '1']);
  expect(answers(day, '.-.|..')).toEqual(['4', '4']);
  expect(answers(day, '.\n|\n.\n.')).toEqual(['1', '4']);
});

it('ends a beam that circles through a splitter end-on', () => {
  expect(answer(day, 1, '.\\.\n/-\\\n\\./')).toBe('8');
});

it('counts a tile once where beams cross', () => {
  expect(answer(day, 1, '\\..\n\\.\\\n.\\/')).toBe('7');
});

/** Checks a survey against a flood from every entry. */
function expectBestOfAllFloods(text, work) {
  const grid = parseContraption(new Input(text));
  const { legs, best, most } = survey(grid, new Work(BigInt(work), 'testing'));
  const counts = times(legs.entries, (entry) => flood(grid, legs.origins[entry], legs.headings[entry]).count);
  expect([most, counts[best]]).toEqual([Math.max(...counts), most]);
  return counts;
}

it('names an entry that no other beats', () => {
  for (let seed = 0; seed < 20; seed++) expectBestOfAllFloods(generateInput(generator, seed, 0.05), 1e9);
});

it('follows a chain of splitters deeper than the call stack, and not once for each entry', () => {
  expect(answers(day, '-'.repeat(20_000) + '/...', { work: 500_000 })).toEqual(['20001', '20001']);
});

it('floods each of several hubs once, not once for each entry', () => {
  // Two fields of splitters that light themselves all over, parted by mirrors that turn every beam back.
  const text = drawGrid(42, 20, (x, y) => {
    if (x === 20 || x === 21) return (x + y) % 2 ? '/' : '\\';
    return (x + y) % 2 ? '|' : '-';
  });
  const counts = expectBestOfAllFloods(text, 20 * 42 * 20);
  expect(counts.filter((count) => count > 300).length).toBeGreaterThan(60);
});

it('gives up on part 2 alone at the work limit', () => {
  expect(answers(day, '...\n...', { work: 5 })).toEqual(['3', 'limit']);
});

it('declines a part 2 that would not fit in memory', () => {
  expect(() => survey(new Grid(11_000_000, 1), new Work(0n, 'testing'))).toThrow(/1 GiB/);
});

it('names the place of a bad tile and of a ragged row', () => {
  expect(refusal(day, '..\n.#')).toBe('2:2: expected a tile (. / \\ | -), found "#"');
  expect(refusal(day, '..\n.')).toMatch(/^2:2: .* the first row has 2 cells/);
});
