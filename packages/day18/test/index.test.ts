import { generateInput } from '@aoc/core/generate';
import { runDay } from '@aoc/core/run';
import { answer, answers, explain, refusal, testDay } from '@aoc/testkit';
import day from '../src/index';
import explainer from '../workbench/explain';
import generator from '../workbench/generate';
import shrinker from '../workbench/shrink';

await testDay(import.meta.url, {
  smallScale: 0.04,
  runs: 120,
  diagnosis: {
    faults: {
      'reads one digit': { part: 1, lines: 4 },
      'fills rows from end to end': { part: 1, lines: 8 },
      'multiplies in 32 bits': { part: 2, lines: 4 },
    },
  },
});

const MOST = 2n ** 53n - 1n;
const plan = (moves) => moves.replace(/([RDLU])(\d+) ?/g, '$1 $2 (#000010)\n');
const size = (moves) => answer(day, 1, plan(moves));
const reason = (text, part = 'part1') => runDay(day, text).reasons[part].message;

it('counts the same cells on either winding', () => {
  expect([size('R3 D2 L3 U2'), size('D2 R3 U2 L3')]).toEqual(['12', '12']);
});

it('lets a side take several moves, and the start lie within one', () => {
  expect(size('R1 R1 D2 L3 U1 U1 R1')).toBe('12');
});

it('lets stretches run side by side', () => {
  expect(size('R1 D3 R1 U3 R1 D4 L3 U4')).toBe('20');
});

it('leaves out a pocket of the outside that stretches side by side seal off', () => {
  // The trench fills a 6 by 6 square but for two cells, reached by a slit of no width.
  expect(size('R2 D2 L1 D2 R3 U2 L1 U2 R2 D5 L5 U5')).toBe(String(6 * 6 - 2));
});

it('takes one step out and back as two cells, and any longer return as digging twice', () => {
  expect([size('R1 L1'), size('R2 L2'), size('R1 L1 R1 L1')]).toEqual(['2', 'none', 'none']);
});

it('tells a near miss from a touch in a trench of thousands of moves', () => {
  // A comb of 1000 teeth that hang into a rectangle. With its trench, it fills the rectangle.
  const comb = (depth) => `${'R1 D1 R1 U1 '.repeat(999)}R1 D${depth} R1 U${depth} R1 D2 L2001 U2`;
  expect([size(comb(1)), size(comb(2))]).toEqual([String(2002 * 3), 'none']);
});

it('stays exact when coordinates pass 2^53', () => {
  const square = [...'RRDDLLUU'].map((direction) => direction + MOST).join(' ');
  expect(size(square)).toBe(String((2n * MOST + 1n) ** 2n));
});

it('tells a near miss from a touch where doubles cannot', () => {
  const notched = (depth) =>
    `R${MOST} R${MOST} R3 D3 L3 L${MOST} L${MOST} U1 R${MOST} R${MOST} R${depth} U1 L${depth} L${MOST} L${MOST} U1`;
  expect(size(notched(2))).toBe(String((2n * MOST + 4n) * 4n));
  expect(size(notched(3))).toBe('none');
});

it('finds a touch at the same lines however long the moves are', () => {
  const moves = 'R2 D4 R2 U2 L4 U2';
  for (const factor of [2 ** 13, 2 ** 26 - 1, 2 ** 39 + 1, 2 ** 50])
    expect(reason(plan(moves.replace(/\d/g, (length) => length * factor)))).toMatch(/lines 2 and 5 meet$/);
});

it.each([
  ['crosses itself', 'R2 D4 R2 U2 L4 U2', '2 and 5'],
  ['touches itself at a corner', 'R2 D2 R2 D2 L2 U2 L2 U2', '3 and 7'],
  ['turns straight back', 'R3 L1 D2 L2 U2', '1 and 2'],
  ['goes round twice', 'R1 D1 L1 U1 R1 D1 L1 U1', '3 and 7'],
])('has no answer if the trench %s', (_, moves, lines) => {
  expect(reason(plan(moves))).toBe(`the trench digs a cell twice: its stretches from lines ${lines} meet`);
});

it('says where an open trench ends', () => {
  expect(reason(plan('R3 D2 L4'))).toBe(
    'the trench does not close: it ends 1 left and 2 down from its start',
  );
});

it('names a move of length 0, and a direction digit over 3', () => {
  expect(reason(plan('R1 D0 L1'))).toBe('the move on line 2 has length 0');
  const text = 'R 1 (#000010)\n\nL 1 (#00001A)';
  expect(answers(day, text)).toEqual(['2', 'none']);
  expect(reason(text, 'part2')).toBe('the move on line 3 has the direction digit a, not 0-3');
});

it.each([
  ['N 1 (#000010)', '1:1: expected a direction (R, D, L, U), found "N"'],
  ['R1 (#000010)', '1:2: expected a space, found "1"'],
  ['R -1 (#000010)', '1:3: expected a length, found "-"'],
  ['R 1', '1:4: expected "(", found the end of the line'],
  ['R 1 (#00001)', '1:12: expected a hex digit (a colour has six), found ")"'],
  ['R 1 (#0000100)', '1:13: expected ")", found "0"'],
])('refuses %s', (text, message) => {
  expect(refusal(day, text)).toBe(message);
});

describe('explain', () => {
  const part1 = (moves) => explain(day, explainer, plan(moves)).parts[0];
  const blocks = (moves, kind) => part1(moves).blocks.filter((block) => block.kind === kind);

  it('draws the cells, with a sealed pocket left outside', () => {
    expect(blocks('R3 D2 L3 U2', 'grid')[0].rows).toEqual(['S──┐', '│##│', '└──┘']);
    expect(blocks('R2 D2 L1 D2 R3 U2 L1 U2 R2 D5 L5 U5', 'grid')[0].rows[3]).toBe('││··││');
  });

  it('only maps a large lagoon', () => {
    expect(['plot', 'grid'].map((kind) => blocks(`R${MOST} D2 L${MOST} U2`, kind).length)).toEqual([1, 0]);
  });

  it('lists the shoelace and Pick terms of an anticlockwise trench', () => {
    const [shoelace, pick] = blocks('D2 R3 U2 L3', 'table');
    expect(shoelace.rows[2]).toEqual(['U 2', '3', '0', '-6', '-6']);
    expect(pick.rows.map((row) => row.at(-1))).toEqual(['6', '5', '1']);
    expect(part1('D2 R3 U2 L3').remark).toBe('the trench runs anticlockwise');
  });

  it('numbers moves by their lines in the file', () => {
    const { blocks } = explain(day, explainer, '\nR 1 (#000010)\n \n\nL 1 (#000012)').parts[0];
    expect(blocks.find(({ kind }) => kind === 'table').lines).toEqual([2, 5]);
  });

  it('marks a gap, and stretches that meet', () => {
    const flaws = (moves) =>
      blocks(moves, 'plot')[0]
        .series.filter(({ tone }) => tone === 'bad')
        .map(({ points }) => points.join(' to '));
    expect(flaws('R3 D2 L4')).toEqual(['-1,-2 to 0,0']);
    expect(flaws('R2 D1 D3 R2 U2 L4 U2')).toEqual(['2,0 to 2,-4', '4,-2 to 0,-2']);
  });
});

describe('shrink', () => {
  it('proposes only plans in which both trenches close', () => {
    const end = (moves) =>
      ['RL', 'DU'].map(([on, back]) =>
        moves.reduce((total, [way, length]) => total + (way === on ? length : way === back ? -length : 0), 0),
      );
    const splitSides =
      'R 1 (#000020)\nR 2 (#000011)\nD 2 (#000011)\nL 1 (#000012)\nL 2 (#000012)\nU 2 (#000023)';
    for (const text of [generateInput(generator, 1, 0.03), splitSides]) {
      const proposals = shrinker.moves.flatMap((move) => [...move(text.trim().split('\n'))]);
      const ends = proposals.flatMap((lines) => [
        end(lines.map((line) => [line[0], parseInt(line.slice(2))])),
        end(lines.map((line) => ['RDLU'[line.at(-2)], parseInt(line.slice(-7, -2), 16)])),
      ]);
      expect(new Set(ends.map(String))).toEqual(new Set(['0,0']));
    }
  });

  it.each([
    ['a clockwise trench', 'R4 D2 R2 D4 L4 U2 L2 U4', true],
    ['the other winding', 'L4 D2 L2 D4 R4 U2 R2 U4', false],
    ['a last move that is not up', 'D2 R2 D4 L4 U2 L2 U4 R4', false],
    ['sides that take two moves', 'R2 R2 D2 D2 L2 L2 U2 U2', false],
    ['sides with no ground between', 'R2 D3 R2 U3 R2 D4 L6 U4', false],
  ])('knows whether real inputs have %s', (_, moves, isTypical) => {
    const lines = moves
      .split(' ')
      .map(([way, length]) => `${way} ${length} (#0000${length}${'RDLU'.indexOf(way)})`);
    expect(shrinker.isTypical(lines)).toBe(isTypical);
  });
});
