import { Input, Work } from '@aoc/core';
import { drawGrid, generateInput, Random } from '@aoc/core/generate';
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
import explainer from './explain';
import { countEndings, Family } from './family';
import { fanOf } from './fan';
import { parseGarden } from './garden';
import generator from './generate';
import day from './index';
import { familiesByLanes, hasLanes } from './lanes';
import { familiesByProof, solvesEquations } from './proof';
import reference from './reference';
import shrinker from './shrink';
import { Survey } from './survey';
import { solution } from './testing/solution';
import { walkEndlessly } from './walk';

testSamples(day, import.meta.url);
testProperties({
  day,
  generator,
  reference,
  isGrid: true,
  runs: 48,
  params: (random) => ({ steps1: random.integer(0, 16), steps2: random.integer(0, 24) }),
});
testExplanations({
  day,
  generator,
  explainer,
  params: (random) => ({ steps1: random.integer(0, 16), steps2: random.integer(0, 70) }),
});
testDiagnosis({
  day,
  // Only gardens of the real size are typical, so shrinking must start from those.
  generator: { ...generator, scales: { min: 1, max: 1, why: 'no other size is typical' } },
  shrinker,
  solution,
  candidates: 10,
  faults: {
    'walled-in plots count': { part: 1, lines: 131 },
  },
});

const HUGE = 10n ** 30n + 7n;
const gardenOf = (text) => parseGarden(new Input(text));
const plenty = () => new Work(10n ** 8n, 'testing');
const literal = (text, steps) =>
  String(reference.part2?.(text.trim().split('\n'), { steps2: BigInt(steps) }));
const endless = (text, steps2, more = {}) => answer(day, 2, text, { steps2, ...more });

it('lets a walled-in S take no step at all', () => {
  const walledIn = '.#.\n#S#\n.#.';
  expect(answers(day, walledIn, { steps1: 0, steps2: 0 })).toEqual(['1', '1']);
  expect(answers(day, walledIn, { steps1: 2, steps2: 2 })).toEqual(['0', '0']);
  expect(answers(day, walledIn, { steps1: HUGE, steps2: HUGE + 1n })).toEqual(['0', '0']);
  expect(answers(day, 'S', { steps1: 2, steps2: 2 })).toEqual(['0', '9']);
});

it('keeps the parity of a step count past 2^53 in a fenced garden', () => {
  const fenced = '####\n.S.#\n####';
  expect(answers(day, fenced, { steps1: HUGE, steps2: HUGE + 1n })).toEqual(['2', '1']);
});

it.each(['S', 'S.', '..\n.S', '...\n..S\n...\n...'])(
  'counts (n + 1)² plots in the empty garden %j',
  (text) => {
    for (const steps of [HUGE, HUGE + 1n]) expect(endless(text, steps)).toBe(String((steps + 1n) ** 2n));
  },
);

it('follows a pocket that winds on for longer than a tile is wide', () => {
  const text = 'S......\n.#####.\n.#...#.\n.#.#.#.\n.#.#.#.\n.#.#.#.\n.###...';
  for (const steps of [17, 24, 31, 32]) expect(endless(text, steps)).toBe(literal(text, steps));
});

it.each([31, 32, 33, 70])('carries shadows from word to word in a garden %i wide', (width) => {
  const random = new Random(width);
  const rockOrPlot = (x, y) => (x !== 5 && y !== 2 && random.chance(0.35) ? '#' : '.');
  const text = drawGrid(width, 9, (x, y) => (x === 5 && y === 2 ? 'S' : rockOrPlot(x, y)));
  // This is too little work for a walk or a survey.
  expect(endless(text, 150, { work: 15000 })).toBe(String(walkEndlessly(gardenOf(text), 150n, plenty())));
});

it('walks a garden too large to map, or refuses it at once', () => {
  const wide = gardenOf('S' + '.'.repeat(2 ** 22));
  const params = { steps1: 0n, work: 10n ** 8n };
  expect(day.part2?.(wide, { ...params, steps2: 9n })).toBe(100);
  expect(() => day.part2?.(wide, { ...params, steps2: HUGE })).toThrow('too large to map in memory');
});

describe('without lanes', () => {
  const STAIRS = 'S.#\n#..\n.#.';
  const CROOKED = '..#...#\n#...#..\n..#S..#\n.#..#..\n...#..#';

  it('counts a corridor, straight or diagonal, at any length', () => {
    for (const text of ['S.\n##', STAIRS]) expect(endless(text, HUGE)).toBe(String(HUGE + 1n));
  });

  it('counts an open garden at any length', () => {
    // An odd walk never ends on a rock here: their x and y from S are both even.
    const text = 'S.#.\n....\n..#.\n....';
    // It misses only the two ends of S's row, where rocks cost a detour of 2.
    expect(literal(text, 21)).toBe(String(22 ** 2 - 2));
    expect(endless(text, HUGE)).toBe(String((HUGE + 1n) ** 2n - 2n));
  });

  it('walks when there is too little work for a survey, and gives up when there is too little for that', () => {
    expect(familiesByProof(gardenOf(CROOKED), 1e9, new Work(3000n, 'testing'))).toBeUndefined();
    expect(endless(CROOKED, 35, { work: 3000 })).toBe(literal(CROOKED, 35));
    expect(endless(CROOKED, 500, { work: 3000 })).toBe('limit');
  });

  it('proves only the right distances', () => {
    const survey = new Survey(gardenOf('S.\n.#'), 4);
    const axes = (steps) =>
      [1, -1].flatMap((sign) => [
        { x: sign, y: 0, steps },
        { x: 0, y: sign, steps },
      ]);
    const verdicts = [1, 2, 4].map((steps) => solvesEquations(fanOf(axes(steps), 1), survey, plenty()));
    expect(verdicts).toEqual([false, true, false]);
  });

  it('is not fooled by equal differences that end when a faster road takes over', () => {
    // Beside the rocks in S's row a tile takes 22 steps; the clear row takes 20, but 16 more to use.
    const text = drawGrid(20, 20, (x, y) => {
      if (x === 0) return y === 0 ? 'S' : '.';
      return y === 8 || (y === 0 && x !== 10) || (y === 1 && x >= 9 && x <= 11) ? '.' : '#';
    });
    const garden = gardenOf(text);
    const families = familiesByProof(garden, 1e9, plenty()) ?? [];
    expect(Number(countEndings(families, 901n, plenty()))).toBe(walkEndlessly(garden, 901n, plenty()));
  });
});

it('gets the same from the proof, the lanes and the walk', () => {
  let [proved, slanted] = [0, 0];
  for (let seed = 1; seed <= 60; seed++) {
    const garden = gardenOf(generateInput(generator, seed, 'tricky'));
    const families = familiesByProof(garden, 20000, plenty());
    if (!families) continue;
    proved++;
    if (families.length > 9) slanted++;
    const steps = BigInt(60 + seed);
    expect(Number(countEndings(families, steps, plenty()))).toBe(walkEndlessly(garden, steps, plenty()));
    if (!hasLanes(garden)) continue;
    const byLanes = countEndings(familiesByLanes(garden), HUGE + steps, plenty());
    expect(byLanes).toBe(countEndings(families, HUGE + steps, plenty()));
  }
  expect(proved).toBeGreaterThan(40);
  expect(slanted).toBeGreaterThan(0);
});

it('counts the copies of a family whose periods are unlike', () => {
  for (const [p, q, steps] of [
    [6, 10, 97],
    [7, 5, 98],
    [13, 8, 2],
    [9, 6, 120],
  ]) {
    let copies = 0;
    for (let along = 3; along <= steps; along += p) {
      for (let distance = along; distance <= steps; distance += q) copies += (steps - distance + 1) % 2;
    }
    expect(countEndings([new Family([p, q]).add(3, 1)], BigInt(steps), plenty())).toBe(BigInt(copies));
  }
});

it('names the place of a fault', () => {
  expect(refusal(day, 'S.\n.O')).toBe('2:2: expected a plot (.), a rock (#) or the start (S), found "O"');
  expect(refusal(day, 'S.\n.S')).toBe('2:2: expected only one start (S), found a second');
  expect(refusal(day, '..\n.#')).toBe('expected one start (S), found none');
  expect(refusal(day, 'S.\n.')).toMatch(/^2:2: .*the first row has 2 cells/);
});

it.each([0.01, 0.3, 4])('generates a garden with lanes and a diamond at scale %d', (scale) => {
  const text = generateInput(generator, 1, scale);
  const rows = text.trimEnd().split('\n');
  const middle = (rows.length - 1) / 2;
  expect(text.length / (131 * 132 * scale)).toBeCloseTo(1, 0);
  expect([rows[middle][middle], hasLanes(gardenOf(text)), shrinker.isTypical(rows)]).toEqual([
    'S',
    true,
    false,
  ]);
  const reach = (y) => middle - Math.abs(y - middle);
  expect(rows.map((row, y) => row[middle - reach(y)] + row[middle + reach(y)]).join('')).not.toContain('#');
});

it('takes a garden as typical only if its lanes, border and diamond are clear', () => {
  const isTypical = (...rocks) =>
    shrinker.isTypical(
      drawGrid(131, 131, (x, y) => (x === 65 && y === 65 ? 'S' : rocks.includes(`${x},${y}`) ? '#' : '.'))
        .trimEnd()
        .split('\n'),
    );
  expect(['9,9', '65,9', '0,9', '30,35'].map((rock) => isTypical(rock))).toEqual([true, false, false, false]);
});

describe('the explanation', () => {
  const parts = (text, params) => explain(day, explainer, text, params).parts;
  const block = ({ blocks }, kind) => blocks.findLast((one) => one.kind === kind);

  it('tells walled-in plots from those that are reached', () => {
    const [part1] = parts('S..#.\n..#.#', { steps1: 2, steps2: 0 });
    expect(block(part1, 'grid').rows).toEqual(['S·O#x', '·O#x#']);
  });

  it('sorts the tiles of a square garden into kinds', () => {
    const [, part2] = parts('...\n.S.\n...', { steps2: 7 });
    const table = part2.blocks.find(({ total }) => total);
    expect(table.rows.map((row) => row.slice(-3).join(' '))).toEqual([
      ...['1 4 4', '4 5 20'],
      ...Array(4).fill('1 4 4'),
      ...Array(4).fill(['1 4 4', '2 1 2']).flat(),
    ]);
  });

  it.each([
    ['S..\n.#.', HUGE, true, 'are clear'],
    ['S.#.\n....\n..#.\n....', HUGE, true, 'line 1, column 3'],
    ['S.#.\n....\n..#.\n....', 3, false, 'walked'],
    ['####\n.S.#\n####', HUGE, false, 'fence S in'],
  ])('names the method for %j', (text, steps2, shortcut, reason) => {
    expect(block(parts(text, { steps2 })[1], 'method')).toMatchObject({
      shortcut,
      text: expect.stringContaining(reason),
    });
  });
});
