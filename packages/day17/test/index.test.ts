import { Input } from '@aoc/core';
import { drawGrid, generateInput } from '@aoc/core/generate';
import { cellText } from '@aoc/core/explain';
import {
  answer,
  answers,
  explain,
  refusal,
  testDiagnosis,
  testExplanations,
  testProperties,
  testSamples,
} from '@aoc/testkit';
import { CRUCIBLE, parseCity, ULTRA_CRUCIBLE } from './city';
import explainer from './explain';
import generator from './generate';
import day, { search } from './index';
import reference from './reference';
import { routeOf } from './route';
import shrinker from './shrink';
import { solution } from './testing/solution';

testSamples(day, import.meta.url);
testExplanations({ day, generator, explainer, runs: 100 });
testDiagnosis({
  day,
  generator,
  shrinker,
  solution,
  largestScale: 0.1,
  faults: {
    'stops after a short run': { part: 2, lines: 8 },
    'starts only to the right': { part: 1, lines: 6 },
  },
});
testProperties({ day, generator, reference, isGrid: true, runs: 64, smallScale: 0.005 });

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
  [CRUCIBLE, 3],
  [ULTRA_CRUCIBLE, 4],
])('repairs a route that doubles back too often for the sweeps', (crucible, length) => {
  const { heatLoss, swept } = search(cityOf(trail('RDLDRDRURDRDLDLDRDRDRURURDRDLDRD', length)), crucible);
  expect(swept).toBeGreaterThan(0);
  expect(heatLoss).toBe(0);
});

it('recovers a legal route that loses just the answer, even among zeros', () => {
  for (let seed = 0; seed < 60; seed++) {
    const city = cityOf(generateInput(generator, seed, 'tricky'));
    for (const crucible of [CRUCIBLE, ULTRA_CRUCIBLE]) {
      if (Math.min(city.width, city.height) <= crucible.shortest) continue;
      const { heatLoss, losses } = search(city, crucible);
      const corners = routeOf(city, losses, crucible).map((cell) => [city.x(cell), city.y(cell)]);
      let [x, y] = [0, 0];
      let loss = 0;
      const runs = corners.slice(1).map(([toX, toY]) => {
        const run = [Math.abs(toX - x), Math.abs(toY - y)];
        while (x !== toX || y !== toY) loss += city.at((x += Math.sign(toX - x)), (y += Math.sign(toY - y)));
        return run;
      });
      const isLegal = ([dx, dy], index) =>
        dx * dy === 0 &&
        dx + dy >= crucible.shortest &&
        dx + dy <= crucible.longest &&
        (index === 0 || (dx === 0) !== (runs[index - 1][0] === 0));
      expect([x + 1, y + 1, loss, runs.every(isLegal)]).toEqual([city.width, city.height, heatLoss, true]);
    }
  }
});

it('declines a grid that would not fit in memory', () => {
  expect(() => search({ width: 10_000, height: 10_000 }, CRUCIBLE)).toThrow(/1 GiB/);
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

it('draws the route and lists its legs', () => {
  expect(shown('512\n993\n994', 1)).toEqual({
    grid: ['S>>', '99v', '99v'],
    table: ['1|1:1|right 2|1:3|1 + 2|3|3', '2|1:3|down 2|3:3|3 + 4|10|7'],
    remark: 'a cheapest route goes right 2, down 2',
  });
});
