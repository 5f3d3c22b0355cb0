import { cellText } from '@aoc/core/explain';
import { runDay } from '@aoc/core/run';
import { answer, answers, explain, refusal, testDay } from '@aoc/testkit';
import day from '../src/index';
import explainer from '../workbench/explain';
import { solution } from './solution';

await testDay(import.meta.url, {
  isGrid: true,
  runs: 80,
  diagnosis: {
    candidates: 60,
    faults: {
      'the old mirror may be taken again': { part: 2, lines: 7, columns: 7 },
      'only the nearest lines are compared': { part: 1, lines: 7, columns: 7 },
    },
    programs: {
      'only notes that a program cannot read a single pattern': {
        print(text) {
          if (!text.includes('\n\n')) throw new TypeError('no blocks');
          return String(solution(text, 2));
        },
        finds: {
          verdict: 'agrees',
          notes: expect.arrayContaining([expect.stringContaining('smaller size')]),
        },
      },
    },
  },
});

const upright = (row) => [...row].join('\n');

it.each([4, 33, 101])('sees the first and last of %i columns or rows', (size) => {
  const stripes = '#.'.repeat(size).slice(0, size - 1);
  const first = stripes[0] + stripes;
  const last = stripes + stripes.at(-1);
  expect([first, last, upright(first), upright(last)].map((text) => answer(day, 1, text))).toEqual(
    [1, size - 1, 100, 100 * (size - 1)].map(String),
  );
});

it('copes with a long pattern in which every line nearly is a mirror', () => {
  expect(answer(day, 1, `#${'.'.repeat(1000)}#`)).toBe('501');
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

it('refuses patterns whose cells × (width + height) add up to over 2 billion', () => {
  // One such row makes 1.6 billion.
  const row = `#${'#.'.repeat(20_000)}`;
  expect(answer(day, 1, row)).toBe('1');
  expect(answers(day, `${row}\n\n${row}`)).toEqual(['limit', 'limit']);
});

it.each([
  ['##\n\n#.\n.O', '4:2: expected "." or "#", found "O"'],
  ['#\n\n##\n#', '4:2: expected "." or "#", as the first row has 2 cells, found the end of the line'],
  ['##\nab', '2:1: expected "." or "#", found "a"'],
  ['## ##', '1:3: expected "." or "#", found a space'],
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

it('draws a pattern that is wider than the sheet on a shelf of its own', () => {
  const stripes = '#.'.repeat(50);
  const [, sheet] = explain(day, explainer, `#${stripes}\n\n..`).parts[0].blocks;
  expect(sheet.rows.map((row) => row.trim())).toEqual(['1', `#│${stripes}`, '', '2', '.│.']);
});
