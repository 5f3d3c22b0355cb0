import { existsSync, rmSync } from 'node:fs';
import { ints, lines, point, PointSet, sum } from '@aoc/core';
import { startFakeSite, TOKEN } from '@aoc/site/testing';
import { makeWorld } from './world';

const DAY = 'inputs/2024/day01';
const L = new PointSet([0, 1, 2, 3, 4, 5].map((y) => point(0, y)).concat([1, 2, 3].map((x) => point(x, 5))));
let site, aoc, path, read, write, remove;

beforeEach(async () => {
  site = await startFakeSite();
  site.penalty = '';
  ({ aoc, path, read, write, remove } = makeWorld(
    { AOC_URL: site.url, AOC_SESSION: TOKEN, AOC_THROTTLE_MS: '0', AOC_YEAR: '2024' },
    [
      { name: '2024-day01', part1: (input) => sum(ints(input)), part2: () => NaN },
      { name: '2024-day02', part1: (input) => input.lines[0].length, part2: () => L },
      {
        name: '2024-day04',
        params: { start: 'abc' },
        part1: (_, { start }) => `<${start}>`,
        part2: () => '#.\n.#',
      },
      {
        name: '2024-day03',
        parse: lines,
        part1: (rows) => rows.splice(0).length,
        part2: (rows) => rows[0].length,
      },
      { name: '2024-day01-mine', part1: () => 7 },
    ],
  ));
  write(`${DAY}/input.txt`, '10\n20\n30\n');
});
afterEach(() => (remove(), site.stop()));

it('keeps part 1 when part 2 gives no answer, and names that part', async () => {
  expect(await aoc('solve 1')).toMatchObject({
    exit: 70,
    out: expect.stringContaining('Part 1  60\n'),
    err: expect.stringMatching(/^aoc: part 2 gave NaN.*\n$/),
  });
  expect((await aoc('solve 1 --json')).json()).toMatchObject({ part1: '60', error: { code: 'bug' } });
});

it('gives each part a model of its own, with its leading spaces', async () => {
  expect((await aoc('solve 3 --json', { stdin: '  a\nb' })).json()).toMatchObject({ part1: '2', part2: '3' });
});

it('keeps the leading spaces of input.lines, with no note', async () => {
  expect(await aoc('solve 2 --part 1', { stdin: '  a\nb' })).toMatchObject({
    out: expect.stringContaining('Part 1  3'),
    err: '',
  });
});

it('takes a text parameter from the day, a case file or --set', async () => {
  const answer = async (more = '') => (await aoc(`solve 4 --part 1 --json${more}`)).json().part1;
  write('inputs/2024/day04/input.txt', 'x');
  expect(await answer()).toBe('<abc>');
  write('inputs/2024/day04/input.json', { params: { start: '007' } });
  expect([await answer(), await answer(' --set start=a=b'), await answer(' --set start=')]).toEqual([
    '<007>',
    '<a=b>',
    '<>',
  ]);
});

it('calls a picture that it cannot read neither right nor wrong, once the site has accepted its letters', async () => {
  write('inputs/2024/day04/input.txt', 'x');
  write('inputs/2024/day04/site.json', {
    version: 1,
    accepted: { part1: '<abc>', part2: 'QW' },
    guesses: [],
  });
  expect((await aoc('solve 4')).out).toMatch(/a picture: +\? read it yourself.*QW/);
  write('inputs/2024/day04/input.json', { part2: 'QW' });
  expect((await aoc('solve 4 --json')).json().checks).toEqual({ part1: 'right' });
  const status = await aoc('status --json');
  expect([status.exit, status.json().days[3].matches]).toEqual([0, null]);
  write(`${DAY}/input.json`, { part1: 60 });
  expect((await aoc('verify --json')).json()).toMatchObject({ passed: 1, failed: 0, unchecked: 1 });
  write('inputs/2024/day04/input.json', { part2: 12 });
  expect((await aoc('solve 4 --json')).json().checks.part2).toBe('wrong');
});

it('shows a picture whole, reads its letters, and sends those', async () => {
  site.input = 'x';
  write('inputs/2024/day02/input.txt', 'x');
  write('inputs/2024/day02/input.json', { part2: 'L' });
  const picture = `${'          #...\n'.repeat(5)}          ####\n`;
  expect((await aoc('solve 2')).out).toContain(`Part 2  L  ✓ right\n${picture}`);
  expect((await aoc('solve --all')).out).toContain(`Day 2, part 2: L\n${picture}`);
  await aoc('submit 2 --part 2 --yes');
  expect(site.posts()[0].form.answer).toBe('L');
});

describe('the mark on an answer', () => {
  const checks = async (line = 'solve 1 --part 1', options) =>
    (await aoc(`${line} --json`, options)).json().checks;

  it('comes from a case file, where 12 serves as well as "12", and leaves the exit code', async () => {
    write(`${DAY}/input.json`, { part1: 12 });
    expect(await aoc('solve 1 --part 1')).toMatchObject({
      exit: 0,
      out: expect.stringContaining('60  ✗ too high; expected 12'),
    });
    expect(await checks()).toEqual({ part1: 'too high' });
  });

  it("comes from the site's verdicts, for the user's own input alone", async () => {
    expect(await checks()).toBeUndefined();
    write(`${DAY}/site.json`, {
      version: 1,
      accepted: {},
      guesses: [{ part: 1, answer: '70', verdict: 'too low' }],
    });
    expect([await checks(), await checks(undefined, { stdin: '5' })]).toEqual([
      { part1: 'too low' },
      undefined,
    ]);
    write(`${DAY}/site.json`, { version: 1, accepted: { part1: '60' }, guesses: [] });
    expect(await checks()).toEqual({ part1: 'right' });
  });

  it('is left out under other parameters', async () => {
    write('a.txt', '1');
    write('a.json', { part1: '1' });
    expect(await checks('solve day01 a.txt --year 2023 --set extra=1')).toBeUndefined();
  });
});

describe('the right answer is kept from a variant, unless --reveal asks for it', () => {
  it.each([
    ['its original', {}],
    ['a case file', { 'input.json': { part1: 60 } }],
    ['a guess', { 'input.json': { part1: 60, guessed: true } }],
    ['the site', { 'site.json': { version: 1, accepted: { part1: '60' }, guesses: [] } }],
  ])('when it is known from %s', async (_, files) => {
    for (const [name, content] of Object.entries(files)) write(`${DAY}/${name}`, content);
    const printed = async (more) => {
      const { out, err } = await aoc(`solve 2024-day01-mine${more}`);
      return (out + err).replace(/Time.*/, '');
    };
    expect(await printed('')).toMatch(/Part 1 {2}7 {2}✗ too low, by /);
    expect(await printed('')).not.toContain('60');
    expect(await printed(' --reveal')).toContain('60');
  });

  it('and so by the benchmark', async () => {
    write(`${DAY}/input.json`, { part1: 60 });
    expect((await aoc('bench 2024-day01-mine --part 1')).err).toMatch(/wrong on yours: part 1 is too low\n/);
  });
});

it('sends a negative answer', async () => {
  await aoc('submit 1 -12 --part 1');
  expect(site.posts()[0].form.answer).toBe('-12');
});

describe('with no year named', () => {
  const anyYear = { env: {} };
  const yearsOf = async (line) => [
    ...new Set((await aoc(`${line} --json`, anyYear)).json().days.map(({ year }) => year)),
  ];

  it('status covers the years in which the user has a day or an input', async () => {
    expect(await yearsOf('status')).toEqual([2024]);
    write('inputs/2019/day05/input.txt', '1');
    write('inputs/2019/day05/input.json', { part1: 1 });
    write('inputs/2020/day01/puzzle.md', 'no input');
    expect([await yearsOf('status'), await yearsOf('status --year 2023')]).toEqual([[2019, 2024], [2023]]);
    expect((await aoc('status', anyYear)).out).toMatch(/\n1 star in 2019\n[^]*\n0 stars in 2024\n$/);
  });

  it('table does too, with a heading for each of several', async () => {
    expect((await aoc('table', anyYear)).out).toMatch(/^\| Day \|/);
    write('inputs/2019/day05/input.txt', '1');
    write('inputs/2019/day05/input.json', { part1: 1 });
    expect((await aoc('table', anyYear)).out).toMatch(
      /^### 2019\n[^]*\| 5 \| ⭐ \|.*\n\n### 2024\n[^]*1 \(mine\)/,
    );
  });
});

it('picks a sample by name', async () => {
  write(`${DAY}/example-1.txt`, '1');
  write(`${DAY}/example-2.txt`, '2');
  for (const option of ['--sample=example-2', '--sample example-2'])
    expect((await aoc(`solve 1 ${option} --part 1 --json`)).json().part1).toBe('2');
});

describe('an example that fails', () => {
  beforeEach(() => write(`${DAY}/example-1.txt`, '1\n2\n'));

  it('holds an answer back if it is confirmed, unless forced', async () => {
    write(`${DAY}/example-1.json`, { part1: '4' });
    expect([(await aoc('submit 1 --yes')).exit, site.posts()]).toEqual([1, []]);
    expect((await aoc('submit 1 --yes --force')).exit).toBe(0);
  });

  it('only warns if it is guessed, and stops counting once the solution is accepted', async () => {
    write(`${DAY}/example-1.json`, { part1: '4', guessed: true });
    expect(await aoc('verify')).toMatchObject({ exit: 1, out: expect.stringContaining('guessed') });
    expect(await aoc('submit 1 --yes')).toMatchObject({ exit: 0, err: expect.stringContaining('Warning') });
    expect((await aoc('verify')).out).not.toContain('example-1.txt');
    expect((await aoc('solve 1 --sample --part 1')).out).toContain('Part 1  3\n');
  });
});

describe("an example's answers", () => {
  const example = () => JSON.parse(read(`${DAY}/example-1.json`));
  const fetchPart2 = () => ((site.solved = 1), aoc('fetch 1'));
  beforeEach(() => aoc('fetch 1'));

  it('are guesses until the user confirms them', async () => {
    await fetchPart2();
    expect(example()).toEqual({ part1: '9', part2: '24', guessed: true });
  });

  it('stay confirmed when part 2 brings a guess', async () => {
    write(`${DAY}/example-1.json`, { part1: 8, note: 'mine' });
    await fetchPart2();
    await aoc('fetch 1 --force');
    expect(example()).toEqual({ part1: '8', part2: '24', note: 'mine', guessed: ['part2'] });
  });

  it('each count as what they are', async () => {
    write(`${DAY}/example-1.json`, { part1: 8, part2: 24, guessed: ['part2'] });
    expect((await aoc('solve 1 --sample --part 1')).out).toContain('too high; expected 8');
    expect((await aoc('submit 1 --yes')).err).toContain('Not sent, as an example fails');
    write('inputs/2024/day03/example-1.txt', 'ab\n');
    write('inputs/2024/day03/example-1.json', { part1: 5, part2: 5, guessed: ['part2'] });
    expect((await aoc('verify --day 3')).out).toMatch(
      /part 1: expected 5, got 1\n.*part 2: expected 5 \(guessed/,
    );
  });

  it('stay away once the user has removed them, until --force', async () => {
    write(`${DAY}/example-1.json`, {});
    await fetchPart2();
    expect(example()).toEqual({ part2: '24', guessed: true });
    rmSync(path(`${DAY}/example-1.txt`));
    await aoc('fetch 1');
    expect(existsSync(path(`${DAY}/example-1.txt`))).toBe(false);
    await aoc('fetch 1 --force');
    expect([read(`${DAY}/example-1.txt`), example().part1]).toEqual(['2\n3\n4\n', '9']);
  });
});
