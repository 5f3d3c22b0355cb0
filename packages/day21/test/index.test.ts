import { Input, Work } from '@aoc/core';
import { drawGrid, generateInput, Random } from '@aoc/core/generate';
import { answer, answers, explain, framesOf, refusal, testDay } from '@aoc/testkit';
import { readGarden } from '../src/garden';
import { endlessLayers } from '../src/general/endless-walk';
import { countEndings, Family } from '../src/general/family';
import { fanOf } from '../src/general/fan';
import { familiesByLanes } from '../src/general/method';
import { familiesByProof, solvesEquations } from '../src/general/proof';
import { Survey } from '../src/general/survey';
import day from '../src/index';
import { hasLanes } from '../src/lanes';
import plain from '../src/plain';
import { endingsAmong } from '../src/walk';
import explainer from '../workbench/explain';
import generator from '../workbench/generate';
import shrinker from '../workbench/shrink';
import reference from './reference';
import { solution } from './solution';

await testDay(import.meta.url, {
  isGrid: true,
  runs: 48,
  plain: { scales: [0.01, 0.05, 0.1, 0.3] },
  params: (random) => ({ steps1: random.integer(0, 16), steps2: random.integer(0, 24) }),
  explanations: {
    runs: 200,
    params: (random) => ({ steps1: random.integer(0, 16), steps2: random.integer(0, 70) }),
  },
  diagnosis: {
    // Only gardens of the real size are typical, so shrinking must start from those.
    generator: { ...generator, scales: { min: 1, max: 1, why: 'no other size is typical' } },
    candidates: 10,
    faults: { 'walled-in plots count': { part: 1, lines: 131 } },
  },
});

const HUGE = 10n ** 30n + 7n;
const gardenOf = (text) => readGarden(new Input(text));
const walked = (garden, steps) => endingsAmong(endlessLayers(garden, new Work()), steps);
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

it.each([
  [33, 9],
  [20, 20],
  [21, 21],
])('finds every detour in a dense %i x %i garden with lanes', (width, height) => {
  const random = new Random(width);
  const rockOrPlot = (x, y) => (x !== 5 && y !== 2 && random.chance(0.35) ? '#' : '.');
  const text = drawGrid(width, height, (x, y) => (x === 5 && y === 2 ? 'S' : rockOrPlot(x, y)));
  // This is too little work for a walk or a survey.
  for (const steps of [3n, 30n, 150n, 171n])
    expect(endless(text, steps, { work: 15000 })).toBe(String(walked(gardenOf(text), steps)));
});

it('gets the same answers the plain way when a pocket carries a plot out of the diamond', () => {
  const text = generator.rare[0](new Random(1));
  expect(answers(plain, text)).toEqual(answers(day, text));
});

it('counts the copies of an oblong garden as work', () => {
  expect(endless('S.', HUGE, { work: 100 })).toBe('limit');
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
    expect(familiesByProof(gardenOf(CROOKED), 1e9, new Work(3000))).toBeUndefined();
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
    const verdicts = [1, 2, 4].map((steps) => solvesEquations(fanOf(axes(steps), 1), survey, new Work()));
    expect(verdicts).toEqual([false, true, false]);
  });

  it('is not fooled by equal differences that end when a faster road takes over', () => {
    // Beside the rocks in S's row a tile takes 22 steps; the clear row takes 20, but 16 more to use.
    const text = drawGrid(20, 20, (x, y) => {
      if (x === 0) return y === 0 ? 'S' : '.';
      return y === 8 || (y === 0 && x !== 10) || (y === 1 && x >= 9 && x <= 11) ? '.' : '#';
    });
    const garden = gardenOf(text);
    const families = familiesByProof(garden, 1e9, new Work()) ?? [];
    expect(Number(countEndings(families, 901n, new Work()))).toBe(walked(garden, 901n));
  });
});

it('gets the same from the proof, the lanes and the walk', () => {
  let [proved, slanted] = [0, 0];
  for (let seed = 1; seed <= 60; seed++) {
    const garden = gardenOf(generateInput(generator, seed, 'tricky'));
    const families = familiesByProof(garden, 20000, new Work());
    if (!families) continue;
    proved++;
    if (families.length > 9) slanted++;
    const steps = BigInt(60 + seed);
    expect(Number(countEndings(families, steps, new Work()))).toBe(walked(garden, steps));
    if (!hasLanes(garden)) continue;
    const byLanes = countEndings(familiesByLanes(garden), HUGE + steps, new Work());
    expect(byLanes).toBe(countEndings(families, HUGE + steps, new Work()));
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
    expect(countEndings([new Family([p, q]).add(3, 1)], BigInt(steps), new Work())).toBe(BigInt(copies));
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
  const frames = (part) => framesOf(block(part, 'film'));

  it('spreads a step at a time, and tells walled-in plots from those that are reached', () => {
    const [part1] = parts('S..#.\n..#.#', { steps1: 2, steps2: 0 });
    expect(frames(part1).map(({ rows }) => rows.join(' '))).toEqual([
      'S..#x ..#x#',
      'S·.#x ·.#x#',
      'S·O#x ·O#x#',
    ]);
  });

  it('draws the endless garden round S, however long the grid is', () => {
    const [, part2] = parts('S#' + '.'.repeat(5000), { steps2: 2 });
    expect(frames(part2).at(-1).rows).toEqual(['..O#.', '.O·#.', 'O·S#!', '.O·#.', '..O#.']);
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

  it('marks and lists a plot that only a detour puts out of reach', () => {
    const [part1] = parts('S#.\n...', { steps1: 2, steps2: 0 });
    const { rows, tiles } = frames(part1).at(-1);
    expect([rows, tiles[0][2].detail]).toEqual([['S#!', '·O.'], '4 steps from S']);
    expect(part1.blocks[2].rows).toMatchObject([[[{ place: [2, 0] }], '2', [{ text: '4' }]]]);
  });

  it('draws the diamond of tiles', () => {
    const [, part2] = parts('.....\n.....\n..S..\n.....\n.....', { steps2: 12 });
    expect(block(part2, 'grid').rows).toEqual([
      '.......',
      '..sTs..',
      '.sLOLs.',
      '.TOEOT.',
      '.sLOLs.',
      '..sTs..',
      '.......',
    ]);
  });

  it.each([
    ['S..\n.#.\n...', true, 'are clear'],
    ['S..\n.#.', false, 'Real gardens are square'],
    ['S.#.\n....\n..#.\n....', false, 'row 1, column 3'],
  ])('says whether %j has what real gardens have', (text, shortcut, reason) => {
    expect(block(parts(text, { steps2: HUGE })[1], 'method')).toMatchObject({
      shortcut,
      text: expect.stringContaining(reason),
    });
  });
});

describe('what matters in a failing garden', () => {
  const WALLED_IN = drawGrid(131, 131, (x, y) => {
    if (x === 65 && y === 65) return 'S';
    return Math.abs(x - 60) + Math.abs(y - 60) === 1 ? '#' : '.';
  });
  const rowsOf = (text) => text.trimEnd().split('\n');
  const [inDiamond, inCorner] = generator.rare.map((make) => make(new Random(1)));
  const isRight = (fault, part, text) => String(solution(text, part, fault)) === answer(day, part, text);
  const finding = (fault, part, text) =>
    [...shrinker.experiments(rowsOf(text), undefined)].find(
      ({ failing, passing }) =>
        !isRight(fault, part, failing.join('\n')) && isRight(fault, part, passing.join('\n')),
    )?.cause;

  it('may be a pocket, which only the rare gardens have', () => {
    const fault = 'corners are the plots over 65 steps away';
    const verdicts = [generateInput(generator, 1, 1), inDiamond, inCorner].map((text) =>
      isRight(fault, 2, text),
    );
    expect(verdicts).toEqual([true, false, false]);
    expect(finding(fault, 2, inDiamond)).toMatch(/is 66 steps from S, where without rocks it would be 60/);
    expect(finding(fault, 2, inCorner)).toMatch(/is 66 steps from the nearest corner/);
  });

  it('may be a walled-in plot', () => {
    expect(finding('walled-in plots count', 1, WALLED_IN)).toMatch(/row 61, column 61, are made rocks/);
  });

  it('is summed up in a sentence', () => {
    expect(shrinker.summary(rowsOf(WALLED_IN))).toBe(
      'A 131 x 131 garden with 4 rocks (row 60, column 61; row 61, column 60; row 61, column 62; row 62, column 61), in which rocks wall in the plot at row 61, column 61.',
    );
  });
});
