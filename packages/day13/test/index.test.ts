import { Input } from '@aoc/core';
import { cellText } from '@aoc/core/explain';
import { runDay } from '@aoc/core/run';
import { answer, answers, explain, refusal, testDay } from '@aoc/testkit';
import { mirrorsByStringMatching } from '../src/general/long-sides';
import day from '../src/index';
import explainer from '../workbench/explain';

await testDay(import.meta.url, {
  isGrid: true,
  runs: 80,
  diagnosis: {
    candidates: 60,
    faults: {
      'the old mirror may be taken again': { part: 2, lines: 7, columns: 7 },
      'only the nearest lines are compared': { part: 1, lines: 7, columns: 7 },
    },
  },
});

const upright = (row) => [...row].join('\n');

it.each([31, 32, 33, 64, 65, 101])('sees the first and last of %i columns or rows', (size) => {
  const stripes = '#.'.repeat(size).slice(0, size - 1);
  const first = stripes[0] + stripes;
  const last = stripes + stripes.at(-1);
  expect([first, last, upright(first), upright(last)].map((text) => answer(day, 1, text))).toEqual(
    [1, size - 1, 100, 100 * (size - 1)].map(String),
  );
});

it('matches strings as folding does, on every line of up to 9 cells', () => {
  for (let code = 2; code < 1024; code++) {
    const bytes = Uint8Array.from(code.toString(2).slice(1), Number);
    const lines = { bytes, start: 0, count: bytes.length, lineStep: 1, length: 1, cellStep: 1 };
    const mismatches = (mirror) =>
      bytes.filter((cell, x) => x < mirror && cell + bytes[2 * mirror - 1 - x] === 1);
    for (const smudges of [0, 1]) {
      const folds = [...bytes.keys()].filter((mirror) => mirror > 0 && mismatches(mirror).length === smudges);
      const found = mirrorsByStringMatching(lines, smudges);
      if (folds.length < 2) expect(found).toEqual(folds);
      else expect(new Set(found.filter((mirror) => folds.includes(mirror))).size).toBeGreaterThan(1);
    }
  }
});

it('copes with a long pattern in which every line nearly is a mirror', () => {
  expect(answer(day, 1, `#${'.'.repeat(100_000)}#`)).toBe('50001');
});

it('takes the smudged mirror in part 2, although the old one still holds', () => {
  expect(answers(day, '###\n..#\n##.\n...\n###')).toEqual(['1', 'none']);
  expect(answers(day, '###\n##.\n..#')).toEqual(['1', '100']);
});

it('names the pattern that has no mirror, or several', () => {
  expect(runDay(day, '##\n\n...').reasons).toEqual({
    part1: {
      code: 'several',
      message: 'pattern 2 (line 3) has more than one perfect mirror: after column 1 and after column 2',
    },
    part2: { code: 'none', message: 'pattern 1 (line 1) has no mirror with exactly one smudge' },
  });
});

it('gives up on a side too long for the memory', () => {
  const [pattern] = day.parse(new Input('#'));
  const patterns = [{ ...pattern, columns: { ...pattern.columns, count: 2 ** 25 + 1 } }];
  expect(() => day.part1(patterns, {})).toThrow('needs too much memory');
});

it.each([
  ['##\n\n#.\n.O', '4:2: expected "." or "#", found "O"'],
  ['#\n\n##\n#', '4:2: expected "." or "#", as the first row has 2 cells, found the end of the line'],
  ['#\n##', '2:2: expected the end of the line, as the first row has 1 cell, found "#"'],
])('refuses %j', (text, message) => {
  expect(refusal(day, text)).toBe(message);
});

it('shows the mirror and the two cells that may be the smudge', () => {
  const { blocks } = explain(day, explainer, '###\n##.\n..#').parts[1];
  expect(blocks.find(({ kind }) => kind === 'grid').rows.map((row) => row.trim())).toEqual([
    '1',
    '##@',
    '───',
    '##o',
    '..#',
  ]);
  expect(blocks.find(({ total }) => total).rows[0].map(cellText)).toEqual([
    '1',
    '3 x 3',
    'after row 1',
    'row 1, column 3 or row 2, column 3',
    '100',
  ]);
});

it("leads from a pattern's row to its line in the file and to its smudge on the sheet", () => {
  const [, sheet, table] = explain(day, explainer, '###\n##.\n..#\n\n\n###\n##.\n..#').parts[1].blocks;
  expect(table.lines).toEqual([1, 6]);
  const places = table.rows[1][3].flatMap(({ place }) => (place ? [place] : []));
  expect(places.map(([x, y]) => [sheet.rows[y][x], sheet.details[y][x]])).toEqual([
    ['@', 'pattern 2, row 1, column 3'],
    ['o', 'pattern 2, row 2, column 3'],
  ]);
});
