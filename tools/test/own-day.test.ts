/** A user's way from the generator to the star, against a local stand-in for the site. */
import { existsSync } from 'node:fs';
import { startFakeSite, TOKEN } from '@aoc/site/testing';
import { makeScratch } from './scratch';

let site, aoc, nx, path, read, write, remove, start, addHeapsDay;

beforeAll(async () => {
  site = await startFakeSite();
  site.penalty = '';
  ({ aoc, nx, path, read, write, remove, start, addHeapsDay } = await makeScratch({
    AOC_URL: site.url,
    AOC_THROTTLE_MS: '0',
  }));
  write('.env.local', `AOC_SESSION=${TOKEN}\n`);
  await addHeapsDay('day02', 2023);
});
afterAll(async () => {
  await site.stop();
  await remove();
});

/** Gives a function that writes the generated day anew, with these bodies for its parts. */
function editorOf(name) {
  const file = `packages/${name}/src/index.ts`;
  const scaffold = read(file);
  return (...bodies) =>
    write(
      file,
      bodies.reduce((source, body) => source.replace('notSolvedYet(lines(input))', () => body), scaffold),
    );
}

const SUM = 'lines(input).map(Number).reduce((a, b) => a + b)';

it('goes from the generator through a failing example, a fix under --watch and submit to status', async () => {
  expect(await nx('g day 1 --year 2024 --fetch')).toMatchObject({ exit: 0 });
  expect(read('packages/2024-day01/src/index.ts')).toContain("title: 'Pebbles'");
  expect(existsSync(path('packages/2024-day01/samples'))).toBe(false);
  const writeParts = editorOf('2024-day01');
  const watch = start('aoc', 'solve 2024-day01 --watch');
  await watch.shows(/example-1 +part 1 +not solved yet/);

  writeParts('lines(input).length');
  await watch.shows(/example-1 +part 1 +3 +\? the page seems to say 9[^]*Part 1 {2}3\n/);
  expect(await nx('run 2024-day01:test')).toMatchObject({ exit: 0 });
  write('inputs/2024/day01/example-1.json', { part1: 9 });
  expect(await nx('run 2024-day01:test')).toMatchObject({ exit: 1 });
  await watch.shows(/3 +✗ too low; expected 9/);
  expect(await aoc('submit 2024-day01 --yes')).toMatchObject({
    exit: 1,
    err: expect.stringContaining('an example fails'),
  });

  writeParts(SUM, '(() => { for (;;); })()');
  await watch.shows(/9 +✓ right[^]*Part 1 {2}60\n/);
  expect((await nx('run 2024-day01:submit --yes')).out).toContain('60 is right');
  writeParts(SUM, SUM.replace('+', '*'));
  await watch.shows(/part 2 +24 +✓[^]*Part 1 {2}60 +✓ right\n.*Part 2 {2}6000\n/);
  await watch.stop();
  expect((await aoc('submit 1 --year 2024 --yes')).out).toContain('6000 is right');

  expect(site.posts().map(({ form }) => form)).toEqual([
    { level: '1', answer: '60' },
    { level: '2', answer: '6000' },
  ]);
  expect((await aoc('status --year 2024')).out).toMatch(/1 +Pebbles +yes +\*\* +gives the accepted answers/);
}, 300_000);

it('takes ordinary TypeScript and a package of helpers through solve, lint, the type check, the tests and the build', async () => {
  expect((await nx('g helpers kit')).exit).toBe(0);
  expect((await nx('g day 3 --year 2024')).exit).toBe(0);
  write('packages/2024-day03/samples/sample.txt', 'a\n b\n');
  write('packages/2024-day03/samples/sample.json', { part1: '0cc1', part2: 2, params: { digits: 4 } });
  write(
    'packages/2024-day03/src/index.ts',
    `import { createHash } from 'node:crypto';
import { defineDay, lines } from '@aoc/core';
import { last } from '@aoc/kit';
import fc from 'fast-check';

let unused: any = await Promise.resolve(fc.nat());

export default defineDay({
  year: 2024,
  day: 3,
  params: { digits: 8 },
  parse: lines,
  async part1(rows, { digits }) {
    console.log('rows', structuredClone(rows));
    return createHash('md5').update(rows.splice(0).at(0)!).digest('hex').slice(0, digits);
  },
  part2: (rows) => last(rows).length,
});
`,
  );
  expect(JSON.parse((await aoc('solve 2024-day03 --json')).out)).toMatchObject({
    part1: '0cc1',
    part2: '2',
    checks: { part1: 'right', part2: 'right' },
  });
  expect(await nx('run-many -t lint typecheck test build -p 2024-day03 kit')).toMatchObject({ exit: 0 });
  expect(await nx('run bundle:build')).toMatchObject({ exit: 0 });
}, 500_000);

it("points a bug's stack at the source, and keeps part 1", async () => {
  await nx('g day 4 --year 2024');
  write('packages/2024-day04/samples/sample.txt', '5\n');
  const writeParts = editorOf('2024-day04');
  writeParts(SUM, 'input.no.such');
  expect(await aoc('solve 2024-day04')).toMatchObject({
    exit: 70,
    out: expect.stringContaining('Part 1  5'),
    err: expect.stringMatching(/2024-day04.src.index\.ts:8:/),
  });
  writeParts(SUM, 'new Promise(() => {})');
  expect(await aoc('solve 2024-day04')).toMatchObject({
    exit: 70,
    err: expect.stringContaining('nothing will settle'),
  });
});

it('takes a faulty variant to its smallest input, without giving our answer away', async () => {
  expect((await nx('g day 2 --as mine')).exit).toBe(0);
  write('inputs/2023/day02/input.txt', 'ab 1\nc 77\nd 20\nef 91\n');
  const writeParts = editorOf('day02-mine');
  const sumOf = (size) =>
    `lines(input).reduce((total, line) => total + Number(line.split(' ')[1]${size}), 0)`;
  writeParts(sumOf('[0]'));
  const { out } = await aoc('solve day02-mine');
  expect(out).toMatch(/Day 2 \(mine\): Heaps[^]*Part 1 {2}19 +✗ too low, by day02\n/);
  expect(out).not.toContain('189');
  expect((await aoc('solve day02-mine --reveal')).out).toContain('which gives 189');
  expect((await nx('run day02-mine:diagnose')).out).toMatch(
    /-> 1, \d+ runs\):\n \n +[a-z]+ 10\n \nYours: 1 +Right: 10/,
  );

  write('other.txt', 'ab 34\n');
  expect((await nx('run day02-mine:diagnose --input=other.txt --part 1')).out).toContain(
    'says 3, which is too low',
  );

  writeParts(sumOf(''));
  expect(JSON.parse((await aoc('diagnose day02-mine --json')).out)).toMatchObject({
    agrees: true,
    verdict: 'agrees',
  });
  expect((await aoc('bench day02-mine')).out).toMatch(/^ +2 .*\n2 \(mine\) /m);
}, 300_000);

it("checks a variant in another year against the user's first solution", async () => {
  await nx('g day 5 --year 2024');
  editorOf('2024-day05')('lines(input).join("").split("#").length - 1');
  await nx('g day 5 --year 2024 --as fast');
  editorOf('2024-day05-fast')('lines(input).flatMap((row) => row.match(/#+/g) ?? []).length');
  write('inputs/2024/day05/input.txt', '#...#.\n..##..\n.#..#.\n#.....\n');
  expect(JSON.parse((await aoc('diagnose 2024-day05-fast --json')).out)).toMatchObject({
    verdict: 'wrong',
    input: '##\n',
    expected: '2',
    actual: '1',
  });
}, 300_000);
