import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { findDays, inputsRoot, samplesOf, yearGiven } from '../src/index';

const root = mkdtempSync(join(tmpdir(), 'aoc-test-'));
const checkout = { root, isCheckout: true, cwd: join(root, 'here'), env: {} };
afterAll(() => rmSync(root, { recursive: true }));

function write(name, text = 'text') {
  mkdirSync(dirname(join(root, name)), { recursive: true });
  writeFileSync(join(root, name), text);
  return join(root, name);
}

it.each([
  ['at the root of a checkout', {}, 'inputs'],
  ['where the user of an installed package stands', { isCheckout: false }, 'here/inputs'],
  ['where AOC_INPUTS says, from where the user stands', { env: { AOC_INPUTS: '../mine' } }, 'mine'],
])('has the inputs %s', (_, differences, folder) => {
  expect(inputsRoot({ ...checkout, ...differences })).toBe(join(root, folder));
});

it('finds the days, but not helpers or what a deleted day left behind', () => {
  for (const name of [
    'day07/src/index.ts',
    '2024-day03-fast/src/index.ts',
    'kit/src/index.ts',
    'day08/dist/solver.js',
  ])
    write(`packages/${name}`);
  expect(findDays(root)).toMatchObject([
    { year: 2024, day: 3, variant: 'fast' },
    { year: 2023, day: 7, variant: undefined },
  ]);
});

it("lists a variant's samples, its original's and the fetched examples, without empty files", () => {
  const samples = [
    'packages/day01-mine/samples/sample.txt',
    'packages/day01-mine/samples/big.txt',
    'packages/day01/samples/sample.txt',
    'inputs/2023/day01/example-1.txt',
  ].map((name) => write(name));
  write('packages/day01/samples/empty.txt', '');
  write('inputs/2023/day01/input.txt');
  expect(samplesOf(checkout, { year: 2023, day: 1, variant: 'mine' })).toEqual(samples);
});

it('takes the year from the option, or else from AOC_YEAR', () => {
  const env = { AOC_YEAR: '2019' };
  expect([yearGiven('2024', env), yearGiven(undefined, env), yearGiven(undefined, { AOC_YEAR: '' })]).toEqual(
    [2024, 2019, undefined],
  );
});
