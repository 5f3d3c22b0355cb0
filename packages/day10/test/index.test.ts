import { answers, explain, framesOf, refusal, testDay } from '@aoc/testkit';
import day from '../src/index';
import explainer from '../workbench/explain';
import { solution } from './solution';

await testDay(import.meta.url, {
  isGrid: true,
  smallScale: 0.004,
  runs: 80,
  diagnosis: {
    candidates: 60,
    faults: {
      'S is always a |': { part: 2, lines: 5, columns: 5 },
      'only ground is enclosed': { part: 2, lines: 6, columns: 6 },
      'the outside is flooded from one corner': { part: 2, lines: 6, columns: 6 },
    },
    programs: {
      'takes no number from a numbered label, or from another line': {
        print: (text) =>
          `Start at: (${text.indexOf('S') % 7}, 2)\n1. The farthest tile is: ${solution(text, 1)} steps away\n2. There are ${solution(text, 2)} enclosed tiles. (269)`,
        finds: { verdict: 'agrees', own: [{ verdict: 'right' }, { verdict: 'right' }], notes: [] },
      },
    },
  },
});

it('lets S be any tile of the loop, on any edge of the grid', () => {
  const ring = 'F--7\n|J.|\nL--J';
  for (const at of [0, 1, 2, 3, 5, 8, 10, 11, 12, 13])
    expect(answers(day, `${ring.slice(0, at)}S${ring.slice(at + 1)}`)).toEqual(['5', '2']);
});

it('is not misled by stray pipes that point at S', () => {
  expect(answers(day, 'F7..\n.|..\n-S-7\n.|.|\n.L-J')).toEqual(['4', '1']);
});

it('does not count a pocket that opens between two pipes', () => {
  expect(answers(day, 'S----7\n|F--7|\n||..||\n|L7FJ|\nL-JL-J')).toEqual(['14', '0']);
});

it('reads letters in either case, and I and O as ground', () => {
  expect(answers(day, 'f-7O\n|I|o\nl-si')).toEqual(['4', '1']);
});

it('has no answer without a loop, or with two', () => {
  expect(answers(day, 'S')).toEqual(['none', 'none']);
  expect(answers(day, 'S7\nL|')).toEqual(['none', 'none']);
  expect(answers(day, '-S-\n---')).toEqual(['none', 'none']);
  expect(answers(day, 'F7.\nLS7\n.LJ')).toEqual(['several', 'several']);
});

it.each([
  ['F7\nLJ', 'expected one S, found none'],
  ['S7\nLS', '2:2: expected only one S, found a second'],
  ['S7\nL#', '2:2: expected a pipe (|, -, L, J, 7, F), ground (., I, O) or S, found "#"'],
  ['S7\n\nLJ', '2:1: expected a row of the grid, found a blank line'],
])('refuses %j', (text, message) => {
  expect(refusal(day, text)).toBe(message);
});

it('walks both ways round the loop, and tells the steps to each tile', () => {
  const frames = framesOf(explain(day, explainer, 'S--7\n|J.|\nL--J').parts[0].blocks[1]);
  expect(frames.map(({ rows }) => rows.join(' '))).toEqual([
    'S··· ···· ····',
    'S─·· │··· ····',
    'S──· │··· └···',
    'S──┐ │··· └─··',
    'S──┐ │··│ └──·',
    'S──┐ │··│ └──X',
  ]);
  const { tiles } = frames.at(-1);
  expect(new Set(tiles.flat().map(({ tone }) => tone)).size).toBe(5);
  expect(tiles[1].map(({ detail }) => detail)).toEqual([
    '1 step from S',
    '"J" in the input',
    '"." in the input',
    '4 steps from S',
  ]);
});

it('draws the loop and what it encloses', () => {
  const { blocks, remark } = explain(day, explainer, 'S--7-\n|J.|.\nL--J7').parts[1];
  expect(blocks.find(({ kind }) => kind === 'grid').rows).toEqual(['S──┐·', '│██│·', '└──┘·']);
  expect(remark).toBe('the S stands for "F", and the loop encloses 2 tiles, with 1 stray pipe');
});

it('shows how far the pipes lead when there is no loop', () => {
  const { blocks } = explain(day, explainer, 'S-7\n|.|\nL-.').parts[0];
  expect(blocks.find(({ kind }) => kind === 'grid').rows).toEqual(['S─┐', '│·│', '└─·']);
});
