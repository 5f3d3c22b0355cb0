import { Input, times, Work } from '@aoc/core';
import { cellText } from '@aoc/core/explain';
import { drawGrid, generateInput } from '@aoc/core/generate';
import { answer, answers, explain, framesOf, refusal, testDay } from '@aoc/testkit';
import { bestEntry } from '../src/best-entry';
import { countEntries, parseContraption } from '../src/contraption';
import day, { tilesLit } from '../src/index';
import { litFromEveryEntry } from '../workbench/every-entry';
import explainer from '../workbench/explain';
import generator from '../workbench/generate';

await testDay(import.meta.url, {
  isGrid: true,
  runs: 120,
  plain: { scales: [0.01, 0.01, 0.02, 0.05, 0.1, 0.1] },
  diagnosis: {
    largestScale: 0.1,
    faults: { 'ignores the first tile': { part: 1, lines: 3 }, 'stops at a lit tile': { part: 1, lines: 5 } },
  },
});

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

/** Checks the best entry, and the count for each, against a flood from every entry. */
function expectBestOfAllFloods(text, work) {
  const grid = parseContraption(new Input(text));
  const { entry, lit } = bestEntry(grid, new Work(work));
  const counts = times(countEntries(grid), (each) => tilesLit(grid, each));
  expect([lit, counts[entry]]).toEqual([Math.max(...counts), lit]);
  expect([...litFromEveryEntry(grid, new Work())]).toEqual(counts);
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
  expect(answers(day, '...\n...', { work: 3 })).toEqual(['3', 'limit']);
});

it('refuses a part 2 with over ten million beams out of splitters and entries', () => {
  expect(answers(day, `|${'.'.repeat(5_000_000)}`)).toEqual(['1', 'limit']);
});

it('names the place of a bad tile and of a ragged row', () => {
  expect(refusal(day, '..\n.#')).toBe('2:2: expected a tile (. / \\ | -), found "#"');
  expect(refusal(day, '..\n.')).toMatch(/^2:2: .* the first row has 2 cells/);
});

/** A part's drawing, and its table with each row as one string. */
function shown(text, part) {
  const { blocks, remark } = explain(day, explainer, text).parts[part - 1];
  const [, film, { rows }] = blocks;
  return { grid: framesOf(film).at(-1).rows, table: rows.map((row) => row.map(cellText).join('|')), remark };
}

it('draws the beam, and counts the lit tiles of each row', () => {
  expect(shown('.\\.\n.-.\n|..', 1)).toMatchObject({
    grid: ['>┐.', '─┴─', '|..'],
    table: ['1|row 1, column 1|row 1, column 2|2', '2|row 2, column 1|row 2, column 3|3', '3|||0'],
  });
});

it('moves the beam a tile at a time, and both ways from a splitter at once', () => {
  const frames = framesOf(explain(day, explainer, '.\\.\n.-.').parts[0].blocks[1]);
  expect(frames.map(({ caption, rows }) => `${rows.join(' ')} ${caption}`)).toEqual([
    '>\\. .-. Step 1: 1 tile lit',
    '>┐. .-. Step 2: 2 tiles lit',
    '>┐. .┴. Step 3: 3 tiles lit',
    '>┐. ─┴─ Step 4: 5 tiles lit',
  ]);
});

it('draws just the tiles that it counts', () => {
  for (let seed = 0; seed < 40; seed++) {
    const text = generateInput(generator, seed, 'tricky');
    const drawn = [1, 2].map(
      (part) =>
        shown(text, part)
          .grid.join('')
          .replace(/[./\\|-]/g, '').length,
    );
    expect(drawn.map(String)).toEqual(answers(day, text));
  }
});

it('leads to the picture only from the entry whose beam it shows', () => {
  const [, picture, { rows }] = explain(day, explainer, '.\\.\n.-.\n|..').parts[1].blocks;
  const [{ tiles }] = framesOf(picture);
  const linked = rows.filter(([tile]) => tile[0].place);
  expect(
    linked.map(
      ([
        [
          {
            place: [x, y],
          },
        ],
        edge,
      ]) => [tiles[y][x].tone, picture.title.endsWith(edge)],
    ),
  ).toEqual([['good', true]]);
});

it('gives the count for every entry', () => {
  expect(shown('/.', 2).table).toEqual([
    'row 1, column 1|left|1',
    'row 1, column 2|right|2',
    'row 1, column 1|top|1',
    'row 1, column 1|bottom|2',
    'row 1, column 2|top|1',
    'row 1, column 2|bottom|1',
  ]);
});
