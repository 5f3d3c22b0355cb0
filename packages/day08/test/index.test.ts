import { times } from '@aoc/core';
import { cellText } from '@aoc/core/explain';
import { generateInput } from '@aoc/core/generate';
import { runDay } from '@aoc/core/run';
import { answer, answers, explain, refusal, testDay } from '@aoc/testkit';
import day from '../src/index';
import explainer from '../workbench/explain';
import generator from '../workbench/generate';
import shrinker from '../workbench/shrink';

await testDay(import.meta.url, {
  explanations: { partsWithoutTotal: [2] },
  diagnosis: {
    largestScale: 0.05,
    candidates: 40,
    faults: {
      'the periods are multiplied': { part: 2, lines: 11 },
      'the start counts as a step': { part: 1, lines: 6 },
    },
  },
});

/** A walk that ignores the turns: from `id`A through nodes 1 to `last`, then back to `back`. */
const chain = (id, last, back, isStop) => {
  const name = (step) => (step === 0 ? `${id}A` : `${id}x${step}${isStop(step) ? 'Z' : ''}`);
  const next = (step) => name(step === last ? back : step + 1);
  return times(last + 1, (step) => `${name(step)} = (${next(step)}, ${next(step)})`).join('\n');
};
const cycle = (id, period, isStop) => chain(id, period, 1, isStop);
const ghosts = (chains, params?) => answer(day, 2, ['L', ...chains].join('\n'), params);

it('takes the LCM of walks that stop at whole periods, past 2^53', () => {
  const primes = [53, 59, 61, 67, 71, 73, 79, 83, 89, 97];
  const product = primes.reduce((total, prime) => total * BigInt(prime), 1n);
  expect(ghosts(primes.map((prime) => cycle(prime, prime, (step) => step === prime)))).toBe(String(product));
});

it('combines stops that are not at whole periods', () => {
  expect(ghosts([cycle('p', 5, (step) => step === 2), cycle('q', 7, (step) => step === 3)])).toBe('17');
});

it('tries every stop of a cycle', () => {
  expect(
    ghosts([cycle('p', 6, (step) => step === 1 || step === 4), cycle('q', 8, (step) => step === 2)]),
  ).toBe('10');
});

it('counts a stop of a lead-in once, and a stop of a cycle only after the lead-in', () => {
  const once = chain('p', 5, 5, (step) => step === 4);
  expect(ghosts([once, cycle('q', 2, (step) => step === 2)])).toBe('4');
  expect(ghosts([once, cycle('q', 3, (step) => step === 3)])).toBe('none');
  expect(ghosts([chain('p', 9, 7, (step) => step === 9), cycle('q', 2, (step) => step === 2)])).toBe('12');
});

it('sieves when the combinations of stops are too many to list', () => {
  const chains = [1009, 1013].map((period) => cycle(period, period, (step) => step > 300 && step < 900));
  const late = chain('late', 2000, 2000, (step) => step === 2000);
  // Listing the 599 × 599 combinations would take more work than this.
  expect(ghosts([...chains, late], { work: 2_000_000 })).toBe(String(2 * 1013 + 301));
});

it('finds an early meeting of walks whose cycles are too long to trace', () => {
  const text = `${'L'.repeat(10_007)}\n${cycle('p', 2003, (step) => step === 5)}`;
  expect(answer(day, 2, text, { work: 10_000 })).toBe('5');
});

it('does not take a first arrival for a period', () => {
  // The first ghost is on its goal at steps 4, 7, 10, and so on.
  expect(ghosts([chain('p', 4, 2, (step) => step === 4), cycle('q', 5, (step) => step === 5)])).toBe('10');
});

it('does not take an arrival in the middle of a lap for a period', () => {
  // Z leads on as A does, but the first ghost is on it at steps 1, 4, 7, and so on.
  const nodes = 'A = (Z, n)\nZ = (Z, n)\nn = (Z, n)';
  expect(answer(day, 2, `LRR\n${nodes}\n${cycle('q', 2, (step) => step === 2)}`)).toBe('4');
});

it('leaves only the part that lacks its start or goal without an answer', () => {
  expect(answers(day, 'L\nA = (Z, Z)\nZ = (Z, Z)')).toEqual(['none', '1']);
  expect(answers(day, 'L\nAAA = (Z, Z)\nZ = (Z, Z)')).toEqual(['none', '1']);
  expect(answers(day, 'L\na = (Z, Z)\nZ = (Z, Z)')).toEqual(['none', 'none']);
});

it('has no answer for walks that never arrive or never meet', () => {
  expect(answers(day, 'L\nAAA = (AAA, ZZZ)\nZZZ = (ZZZ, ZZZ)')).toEqual(['none', 'none']);
  expect(ghosts([cycle('p', 2, (step) => step === 1), cycle('q', 4, (step) => step === 4)])).toBe('none');
});

it('gives up at the work limit', () => {
  expect(answers(day, generateInput(generator, 1, 1), { work: 100 })).toEqual(['limit', 'limit']);
});

it('gives up before the stops fill the memory', () => {
  // A cycle of 19 laps, with 18 stops in every 19 steps. The second ghost keeps the two from meeting early.
  const chains = [cycle('p', 19, (step) => step > 1), cycle('q', 19, (step) => step === 1)];
  const { reasons } = runDay(day, ['L'.repeat(2 ** 20), ...chains].join('\n'), { part: 2 });
  expect(reasons.part2.message).toMatch('too many to keep in memory');
});

it('reads directions in either case', () => {
  expect(answers(day, 'rl\nAAA = (AAA, b)\nb = (ZZZ, b)\nZZZ = (b, b)')).toEqual(['2', '2']);
});

it.each([
  ['L R\nA = (A, A)', '1:2: expected a direction (L or R), found a space'],
  ['LRX\nA = (A, A)', '1:3: expected a direction (L or R), found "X"'],
  ['LR', 'expected nodes after the directions, found none'],
  ['L\nA = (A A)', '2:8: expected ",", found "A"'],
  ['L\nA = (A, b)', '2:9: expected a node that is defined, found "b"'],
  ['L\nA = (A, A)\nA = (A, A)', '3:1: expected a node that is not yet defined, found "A"'],
])('refuses %j', (text, message) => {
  expect(refusal(day, text)).toBe(message);
});

it('explains whether the LCM applies', () => {
  const working = (...chains) => explain(day, explainer, ['L', ...chains].join('\n')).parts[1].blocks;
  const whole = cycle('p', 5, (step) => step === 5);
  expect(
    working(
      whole,
      cycle('q', 7, (step) => step === 7),
    ),
  ).toContainEqual(expect.objectContaining({ total: 'lcm' }));
  const blocks = working(
    whole,
    cycle('q', 7, (step) => step === 3),
  );
  expect(blocks).toContainEqual({
    kind: 'method',
    shortcut: false,
    text: expect.stringMatching(/least common multiple does not apply.*qA/),
  });
  expect(blocks.find(({ kind }) => kind === 'table').rows[1].map(cellText)).toEqual([
    'qA',
    'qx3Z',
    '3, 10, 17, …',
    'no',
    '7',
  ]);
});

it('follows the scale in bytes, with longer names only once three letters have run out', () => {
  const [real, large, largest] = [1, 16, 100].map((scale) => generateInput(generator, 1, scale));
  expect(large).not.toMatch(/\w{4} =/);
  expect(largest.match(/^\w{3} =/gm).length).toBeGreaterThan(16_000);
  expect(largest.length / real.length / 100).toBeCloseTo(1, 1);
  expect(Number(answer(day, 2, largest))).toBeLessThan(2 ** 53);
});

it('counts a network as typical only if the longest period is under twice the shortest', () => {
  /** A loop of `length` steps, whose last leads to the goal if it is to the right. */
  const loop = (letter, length) => {
    const name = (step) => `${letter}N${'BCDEFGH'[step % length]}`;
    const [start, goal] = letter === 'A' ? ['AAA', 'ZZZ'] : [`${letter}NA`, `${letter}NZ`];
    return [
      ...[start, goal].map((node) => `${node} = (${name(0)}, ${name(0)})`),
      ...times(
        length,
        (step) => `${name(step)} = (${name(step + 1)}, ${step === length - 2 ? goal : name(step + 1)})`,
      ),
    ];
  };
  const isTypical = (first, second) =>
    shrinker.isTypical(['LLR', '', ...loop('A', first), ...loop('B', second)]);
  expect([isTypical(5, 7), isTypical(2, 7)]).toEqual([true, false]);
});

it('needs only one walk to its goal for each ghost of a typical network', () => {
  // Six ghosts, each with at most 79 laps of at most 307 directions.
  expect(answer(day, 2, generateInput(generator, 1, 1), { work: 6 * 79 * 308 })).toMatch(/^\d+$/);
});
