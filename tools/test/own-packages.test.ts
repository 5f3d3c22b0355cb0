/** A user's packages stand alone: they are made, checked and deleted without a change to anything else. */
import { readFileSync, rmSync } from 'node:fs';
import { makeScratch, passes } from './scratch';

let aoc, git, node, nx, path, read, write, remove, start, addHeapsDay;

beforeAll(async () => {
  ({ aoc, git, node, nx, path, read, write, remove, start, addHeapsDay } = await makeScratch());
  await addHeapsDay('day02', 2023);
  await node(['node_modules/prettier/bin/prettier.cjs', '--write', 'packages/day02']);
  for (const line of ['init --initial-branch=trunk', 'add .', 'commit -m start']) await git(line);
});
afterAll(() => remove());

const tasksIn = (out) => [...out.matchAll(/^> nx run (\S+)/gm)].map(([, task]) => task).sort();

/** They import one another in a circle, by name and by path, and not in our formatting. */
const SOURCES = {
  'kit/src/index.ts': `import type {Tape} from "@aoc/2019-day02/machine.js"
export const size = (tape: Tape) => tape.length
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export const isGap = (text: string) => /a  b/.test(text) || text.hasOwnProperty(0)
export const twice = (n: number) => 2*n`,
  '2019-day02/src/machine.ts': `import {twice} from "@aoc/kit"
export type Tape = number[]
export const run = (tape: Tape) => twice(tape[0])`,
  '2019-day02/src/index.ts': `import {defineDay, ints} from "@aoc/core"
import heaps from "@aoc/day02"
import {run} from "./machine.ts"
export default defineDay({year: 2019, day: 2, title: heaps.title, part1: input => run(ints(input.text))})`,
  '2019-day05/src/index.ts': `import {defineDay, ints} from "@aoc/core"
import {run} from "../../2019-day02/src/machine.js"
import {size} from "../../kit/src"
export default defineDay({year: 2019, day: 5, parse: input => ints(input.text), part1: run, part2: size})`,
};

it("runs the workflow's commands on two new days and their helpers alone", async () => {
  for (const line of ['g day 2 --year 2019', 'g day 5 --year 2019', 'g helpers kit'])
    passes(await nx(line, { NODE_ENV: 'production' }));
  expect((await git('status --short')).out).toBe(
    '?? packages/2019-day02/\n?? packages/2019-day05/\n?? packages/kit/\n',
  );
  for (const [name, text] of Object.entries(SOURCES)) write(`packages/${name}`, text);
  write('packages/2019-day05/samples/sample.txt', '3,4\n');
  write('packages/2019-day05/samples/sample.json', { part1: 6, part2: 2 });
  for (const line of ['add .', 'commit -m mine']) await git(line);

  let printed = '';
  for (const [, program, line] of read('.github/workflows/ci.yml').matchAll(/npx (\S+) (.*)/g)) {
    const result = await (program === 'nx'
      ? nx(line, { NX_BASE: 'HEAD~1', NX_HEAD: 'HEAD' })
      : node([`node_modules/${program}/bin/${program}.cjs`, ...line.split(' ')]));
    passes(result);
    printed += result.out;
  }
  const checks = (name) => ['lint', 'test', 'typecheck'].map((target) => `${name}:${target}`);
  expect(tasksIn(printed)).toEqual([
    ...['2019-day02', '2019-day05'].flatMap((day) => [`${day}:build`, ...checks(day)]),
    ...checks('kit'),
  ]);
  expect(printed).toContain('All matched files use Prettier');
  passes(await nx('sync:check'));
}, 400_000);

it('finds what is affected on a default branch of another name', async () => {
  write('nx.json', { ...JSON.parse(read('nx.json')), defaultBase: 'trunk' });
  await git('commit -am base');
  write('packages/2019-day05/src/more.ts', '');
  expect(tasksIn((await nx('affected:test --output-style=static')).out)).toEqual(['2019-day05:test']);
});

it("checks a day's types by its own options, and takes the references that release 1.0.0 wrote", async () => {
  const config = JSON.parse(read('packages/kit/tsconfig.json'));
  write('packages/2019-day02/tsconfig.json', {
    ...config,
    compilerOptions: { ...config.compilerOptions, noUncheckedIndexedAccess: true },
    references: [{ path: '../core' }, { path: '../testkit' }],
  });
  const { out } = await nx('run 2019-day02:typecheck');
  expect(out.match(/^.*(?=: error)/gm)).toEqual(['packages/2019-day02/src/machine.ts(3,42)']);
});

it('solves again under --watch when a day that it imports changes', async () => {
  const watch = start('aoc', 'solve 2019-day05 --sample --watch');
  await watch.shows(/Part 1 {2}6/);
  write('packages/2019-day02/src/machine.ts', SOURCES['2019-day02/src/machine.ts'].replace('[0]', '[1]'));
  await watch.shows(/Part 1 {2}8/);
  await watch.stop();
});

it('installs though helpers are broken, or a day uses a name that core lacks', async () => {
  write('packages/kit/src/index.ts', 'export const twice = ');
  write('packages/2019-day05/src/index.ts', "export { gone as default } from '@aoc/core';");
  passes(await node(['tools/bin/typescript.cjs', 'prepare']));
  await git('checkout .');
}, 300_000);

it('makes a deleted day again, whatever git left of it', async () => {
  passes(await nx('run 2019-day05:build'));
  write('.bench/2019-day05.json', 'old times');
  rmSync(path('packages/2019-day05/src/more.ts'));
  await git('rm -r packages/2019-day05');
  passes(await nx('g day 5 --year 2019'));
  expect(await aoc('table --year 2019')).toMatchObject({
    exit: 0,
    out: expect.stringMatching(/\| 5 \|[ |]*\n/),
  });
});

it('goes on with a variant whose original is deleted', async () => {
  for (const line of ['g day 9 --year 2019', 'g day 9 --year 2019 --as fast']) await nx(line);
  rmSync(path('packages/2019-day09'), { recursive: true });
  write('inputs/2019/day09/input.txt', '1\n');
  passes(await nx('run 2019-day09-fast:test'));
  expect((await aoc('solve 2019-day09-fast')).out).toContain('not solved yet');
});

it("makes a day from the docs' template, named where the user stands or in nx.json", async () => {
  const page = readFileSync(new URL('../../docs/your-own-days.md', import.meta.url), 'utf8');
  const block = (language) => new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``).exec(page)[1];
  write('templates/day.ejs', block('ejs'));
  passes(await nx('g day 2 --as mine --template day.ejs', { INIT_CWD: path('templates') }));
  write('nx.json', { ...JSON.parse(read('nx.json')), ...JSON.parse(block('json')) });
  passes(await nx('g day 7 --year 2019', { INIT_CWD: path('packages') }));

  expect(read('packages/day02-mine/src/index.ts')).toMatch(/title: 'Heaps'[^]*Grid\.of/);
  expect(read('packages/2019-day07/src/index.ts')).toMatch(/year: 2019,\s+day: 7,[^]*Grid\.of/);
  passes(await nx('run-many -t typecheck -p day02-mine 2019-day07'));
}, 300_000);
