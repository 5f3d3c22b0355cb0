import { Input, isSamePoint, point, sum, times } from '@aoc/core';
import { cellText } from '@aoc/core/explain';
import { drawGrid, generateInput, Random } from '@aoc/core/generate';
import { answer, answers, explain, refusal, testDay } from '@aoc/testkit';
import { lossAtGoal, parseCity } from '../src/city';
import { CRUCIBLE, ULTRA_CRUCIBLE } from '../src/crucibles';
import day from '../src/index';
import { leastLosses } from '../src/sweep';
import explainer from '../workbench/explain';
import generator from '../workbench/generate';
import { routeOf } from '../workbench/route';
import reference from './reference';

await testDay(import.meta.url, {
  isGrid: true,
  runs: 64,
  smallScale: 0.005,
  plain: { scales: [0.005, 0.01, 0.02, 0.05, 0.1, 0.2] },
  diagnosis: {
    largestScale: 0.1,
    faults: {
      'stops after a short run': { part: 2, lines: 8 },
      'starts only to the right': { part: 1, lines: 6 },
    },
  },
});

const cityOf = (text) => parseCity(new Input(text));

it('charges nothing for a single block, nor for the first block', () => {
  expect(answers(day, '7')).toEqual(['0', '0']);
  expect(answer(day, 1, '912')).toBe('3');
});

it.each([
  [2, ['1', 'none']],
  [4, ['3', 'none']],
  [5, ['none', '4']],
  [11, ['none', '10']],
  [12, ['none', 'none']],
])('crosses a row or a column of %i blocks in one run or not at all', (length, expected) => {
  expect(
    answers(
      day,
      drawGrid(length, 1, () => '1'),
    ),
  ).toEqual(expected);
  expect(
    answers(
      day,
      drawGrid(1, length, () => '1'),
    ),
  ).toEqual(expected);
});

it('has no route for the ultra crucible where it cannot turn', () => {
  expect(
    answer(
      day,
      2,
      drawGrid(30, 4, () => '1'),
    ),
  ).toBe('none');
});

it('makes the last run long enough too', () => {
  // The ones end in a run of 2. The best legal route takes five ones and five nines.
  expect(answer(day, 2, '1111199\n9999199\n9999199\n9999199\n9999111')).toBe('50');
});

it('zigzags along a long thin grid', () => {
  // 3000 blocks along are 1000 runs, with 999 steps between them.
  expect(
    answer(
      day,
      1,
      drawGrid(3001, 2, () => '1'),
    ),
  ).toBe('3999');
  expect(
    answer(
      day,
      1,
      drawGrid(2, 3001, () => '1'),
    ),
  ).toBe('3999');
});

/** Nines, with a trail of zeros: each letter is one run of `length` blocks. */
function trail(runs, length) {
  const zeros = new Set();
  let [x, y] = [0, 0];
  for (const letter of runs) {
    for (let block = 0; block < length; block++) {
      x += { R: 1, L: -1 }[letter] ?? 0;
      y += { D: 1, U: -1 }[letter] ?? 0;
      zeros.add(`${x},${y}`);
    }
  }
  return drawGrid(x + 1, y + 1, (column, row) => (zeros.has(`${column},${row}`) ? '0' : '9'));
}

it.each([
  [1, 3],
  [2, 4],
])('follows a route that doubles back again and again, in part %i', (part, length) => {
  expect(answer(day, part, trail('RDLDRDRURDRDLDLDRDRDRURURDRDLDRD', length))).toBe('0');
});

it('agrees with the reference on cities wide enough for the sweeps to leave parts out', () => {
  const random = new Random(1);
  for (const digits of times(12, (index) => ['09', '0099', '19', '123456789'][index % 4])) {
    const text = drawGrid(random.integer(21, 64), random.integer(5, 24), () => random.pick(digits));
    const rows = text.trim().split('\n');
    expect(answers(day, text)).toEqual([reference.part1(rows), reference.part2(rows)].map(String));
  }
});

it.each([
  [1, 1],
  [2, 4],
])('finds a route in part %i in just the shapes with room for a run of %i', (part, shortest) => {
  const sides = times(30, (index) => 2 + index);
  for (const width of [...sides, 200]) {
    for (const height of [...sides, 200]) {
      const zeros = `${'0'.repeat(width)}\n`.repeat(height);
      expect([width, height, answer(day, part, zeros)]).toEqual([
        width,
        height,
        Math.min(width, height) > shortest ? '0' : 'none',
      ]);
    }
  }
});

it('recovers a legal route that loses just the answer, even among zeros', () => {
  for (let seed = 0; seed < 60; seed++) {
    const city = cityOf(generateInput(generator, seed, 'tricky'));
    for (const crucible of [CRUCIBLE, ULTRA_CRUCIBLE]) {
      if (Math.min(city.width, city.height) <= crucible.shortest) continue;
      const losses = leastLosses(city, crucible);
      const route = routeOf(city, losses, crucible);
      const isLegal = ({ from, direction, blocks }, index) =>
        blocks.length >= crucible.shortest &&
        blocks.length <= crucible.longest &&
        isSamePoint(from, route[index - 1]?.blocks.at(-1) ?? point(0, 0)) &&
        (index === 0 || (direction + route[index - 1].direction) % 2 === 1);
      const entered = route.flatMap(({ blocks }) => blocks);
      expect(route.every(isLegal)).toBe(true);
      expect(entered.at(-1)).toEqual(point(city.width - 1, city.height - 1));
      expect(sum(entered.map(({ x, y }) => city.at(x, y)))).toBe(lossAtGoal(city, losses));
    }
  }
});

it('refuses a side of over a million blocks', () => {
  expect(answers(day, '1'.repeat(1_000_001))).toEqual(['limit', 'limit']);
});

it('names the place of a bad block and of a ragged row', () => {
  expect(refusal(day, '12\n3.')).toBe('2:2: expected a digit, found "."');
  expect(refusal(day, '12\n345')).toMatch(/^2:3: .* the first row has 2 cells/);
});

/** A part's drawing, and its table with each row as one string. */
function shown(text, part) {
  const { blocks, remark } = explain(day, explainer, text).parts[part - 1];
  const rowsOf = (kind) => blocks.find((block) => block.kind === kind)?.rows;
  return { grid: rowsOf('grid'), table: rowsOf('table').map((row) => row.map(cellText).join('|')), remark };
}

it('draws the route and lists its runs', () => {
  expect(shown('512\n993\n994', 1)).toEqual({
    grid: ['S>>', '99v', '99v'],
    table: [
      'row 1, column 1|right 2|row 1, column 3|1 + 2|3|3',
      'row 1, column 3|down 2|row 3, column 3|3 + 4|10|7',
    ],
    remark: 'a cheapest route goes right 2, down 2',
  });
});

it('lists in the legend only what is drawn, and tells the least loss to each block', () => {
  const { legend, details } = explain(day, explainer, '512\n993\n994').parts[0].blocks.find(
    ({ kind }) => kind === 'grid',
  );
  expect(legend.filter(({ label }) => label).map(({ symbols }) => symbols)).toEqual(['', 'S', '>v']);
  expect(details[1][2]).toBe('loses 3; least total for a run to end here: 6 from above or below');
});
