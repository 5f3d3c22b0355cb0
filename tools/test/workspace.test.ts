/** What Nx really does with this workspace: its cache, its affected sets, and the arguments that it passes. */
import { existsSync, rmSync } from 'node:fs';
import { makeScratch, passes } from './scratch';

let aoc, git, node, nx, path, read, write, remove, start, addHeapsDay;

beforeAll(async () => {
  ({ aoc, git, node, nx, path, read, write, remove, start, addHeapsDay } = await makeScratch());
  await addHeapsDay('day02', 2023);
  await addHeapsDay('2022-day02', 2022);
  for (const line of ['init --initial-branch=main', 'add .', 'commit -m start']) await git(line);
});
afterEach(() => git('checkout .').then(() => git('clean --force')));
afterAll(() => remove());

const edit = (name) => write(name, `${read(name)}// edited\n`);
const isReplayed = async (target, env) => {
  const result = await nx(`run ${target} --output-style=static`, env);
  passes(result);
  return new RegExp(`nx run ${target.split(' ')[0]} .*\\[(local cache|existing outputs)`).test(result.out);
};

describe('a day with optional files, written from the docs of release 1.0.0', () => {
  it('solves, explains, generates the same bytes and is recognised, unchanged', async () => {
    expect((await aoc('solve 2022-day02')).out).toMatch(/Part 1 {2}9 .*\n.*Part 2 {2}13 /);
    expect((await aoc('explain 2 --year 2022')).out).toMatch(/aa +8/);
    const { out } = await aoc('generate 2 --year 2022 --seed 5 --scale 0.01');
    expect(out).toBe('kw 59\ns 7\n');
    write('bin/heaps.txt', out);
    expect(JSON.parse((await aoc('solve bin/heaps.txt --year 2022 --json')).out).day).toBe(2);
  });

  it('passes its tests, its lint and its type check', async () => {
    expect(await nx('run-many -t test lint typecheck -p 2022-day02')).toMatchObject({ exit: 0 });
  }, 400_000);
});

it('forbids a day of ours to import in a cycle or against the graph, or its general methods to import its index', async () => {
  const files = {
    'one.ts': "import { two } from './two';\nexport const one = (): number => two();\n",
    'two.ts': "import { one } from './one';\nexport const two = (): number => one();\n",
    'up.ts': "export { findDays } from '@aoc/workspace';\n",
    'general/heaps.ts': "export type { Heap } from '../index';\n",
  };
  for (const [name, text] of Object.entries(files)) write(`packages/day02/src/${name}`, text);
  const { out } = await nx('run day02:lint');
  for (const name of Object.keys(files)) rmSync(path(`packages/day02/src/${name}`));
  expect(out).toMatch(
    /heaps\.ts[^]*no-restricted-imports[^]*one\.ts[^]*no-cycle[^]*up\.ts[^]*enforce-module-boundaries/,
  );
}, 400_000);

describe('the cache', () => {
  it('rebuilds a day for its source, and not for a test, a reference, core or diagnose', async () => {
    expect(await isReplayed('day02:build')).toBe(false);
    for (const name of [
      'day02/test/index.test.ts',
      'day02/test/reference.ts',
      'core/src/index.ts',
      'diagnose/src/index.ts',
    ])
      edit(`packages/${name}`);
    expect(await isReplayed('day02:build')).toBe(true);
    edit('packages/day02/src/index.ts');
    expect(await isReplayed('day02:build')).toBe(false);
  });

  it('replays a test, but not under another version of Node', async () => {
    expect([await isReplayed('day02:test'), await isReplayed('day02:test')]).toEqual([false, true]);
    const real = `"${process.execPath}"`;
    write('bin/node', `#!/bin/sh\n[ "$1" = --version ] && echo v0.0.1 || exec ${real} "$@"\n`, {
      mode: 0o755,
    });
    write('bin/node.cmd', `@if "%~1"=="--version" (echo v0.0.1) else ${real} %*\n`);
    const removeStandIns = () => ['bin/node', 'bin/node.cmd'].forEach((name) => rmSync(path(name)));
    expect(await isReplayed('day02:test').finally(removeStandIns)).toBe(false);
  });

  it("keeps a benchmark's figures until the day's input or core changes, and gathers them into a table", async () => {
    expect(await isReplayed('day02:bench')).toBe(false);
    rmSync(path('.bench'), { recursive: true });
    edit('packages/diagnose/src/index.ts');
    expect([await isReplayed('day02:bench'), existsSync(path('.bench/day02.json'))]).toEqual([true, true]);
    write('inputs/2023/day02/input.txt', 'ab 7\n');
    write('inputs/2023/day02/input.json', { part1: 7 });
    expect(await isReplayed('day02:bench')).toBe(false);
    edit('packages/core/src/index.ts');
    expect(await isReplayed('day02:bench')).toBe(false);

    write('bin/page.md', 'Above\n<!-- aoc table -->\nold\n<!-- /aoc table -->\nBelow');
    await aoc('table bin/page.md --year 2023');
    expect(read('bin/page.md')).toMatch(
      /^Above\n<!-- aoc table -->\n\n\| Day .*\n.*\n\| 2: Heaps \| ⭐ (\| [\d.]+ ms ){4}\| yours \|\n\n<!-- \/aoc table -->\nBelow$/,
    );
  }, 300_000);
});

it('runs a benchmark that saves to a file every time', async () => {
  expect([
    await isReplayed('day02:bench --save=bin/times.json'),
    await isReplayed('day02:bench --save=bin/times.json'),
  ]).toEqual([false, false]);
});

it('tests only the day that was edited, and every day after an edit to core', async () => {
  const affected = async () =>
    JSON.parse((await nx('show projects --affected --with-target test --json')).out).sort();
  edit('packages/day02/src/index.ts');
  expect(await affected()).toEqual(['day02']);
  edit('packages/core/src/index.ts');
  expect(await affected()).toEqual(expect.arrayContaining(['2022-day02', 'cli', 'core', 'day02']));
});

it.each([
  [
    '.github/workflows/ci.yml',
    [
      '2022-day02',
      'calendar',
      'cli',
      'core',
      'day02',
      'diagnose',
      'render',
      'runner',
      'site',
      'testkit',
      'tools',
      'workspace',
    ],
  ],
  ['packages/core/test/released-examples.md', expect.arrayContaining(['core'])],
  ['packages/site/test/fake-site.ts', ['cli', 'site', 'tools']],
  ['packages/workspace/loader/workers.cjs', expect.arrayContaining(['core', 'day02'])],
  ['packages/day02/README.md', []],
  ['notes.ts', []],
])('runs the tests that read %s', async (file, projects) => {
  const { out } = await nx(`show projects --affected --with-target test --json --files=${file}`);
  expect(JSON.parse(out).sort()).toEqual(projects);
});

describe("a day's targets", () => {
  it('get their arguments as text, from where the user stands', async () => {
    const name = 'a$b $(echo c).txt';
    write(`bin/${name}`, 'x 42\n');
    write('bin/a c.txt', 'x 1\n');
    expect(
      (await nx(['run', 'day02:solve', `--input=${name}`, '--part', '1'], { INIT_CWD: path('bin') })).out,
    ).toContain('Part 1  42');
  });

  it('keep their lines whole, the blank ones too', async () => {
    for (const command of ['solve', 'explain']) {
      const direct = (await aoc(`${command} 2 --sample`)).out.replace(/ *Time .*\n/, '');
      expect((await nx(`run day02:${command} --sample`)).out.replace(/^ $/gm, '')).toContain(direct);
    }
  });

  it('keep what stands before the -- of diagnose and verify', async () => {
    write('bin/own.txt', 'ab 42\nc 3\n');
    write(
      'bin/digit.cjs',
      'console.log(require("fs").readFileSync(0, "utf8").match(/ \\d/g).reduce((a, b) => a + Number(b), 0))',
    );
    const { out } = await nx('run day02:diagnose bin/own.txt --part 1 -- node bin/digit.cjs');
    expect(out).toContain('On your input, your program says 7, which is too low');
    write('bin/day02/a.txt', 'ab 42\nc 3\n');
    write('bin/day02/a.json', { part1: 45 });
    expect((await nx('run day02:verify bin/day02 -- node bin/digit.cjs')).out).toContain(
      'expected 45, got 7',
    );
  });

  it('list their options', async () => {
    expect((await nx('run day02:solve --help')).out).toMatch(/--watch +solve again/);
  });

  it('show their answers under run-many, and while watching', async () => {
    expect((await nx('run-many -t solve --sample')).out.match(/Part 2 {2}13/g)).toHaveLength(2);
    const watch = start('nx', 'run day02:solve --sample --watch');
    await watch.shows(/Part 1 {2}9/);
    await watch.stop();
  });
});

it('stops nothing but itself with a day that does not compile, and forgets one whose folder is deleted', async () => {
  write('packages/2022-day02/src/index.ts', 'export default {');
  expect(await aoc('solve 2022-day02')).toMatchObject({
    exit: 70,
    err: expect.stringMatching(/does not compile:\n[^]*index\.ts:1:/),
  });
  expect((await nx('run day02:solve --sample')).out).toContain('Part 1  9');
  expect((await node(['tools/bin/typescript.cjs', 'prepare'])).exit).toBe(0);
  const library =
    "import('./dist/library/index.js').then(({ solve }) => solve(2, 'abc 5')).then(({ part2 }) => console.log(part2))";
  expect((await node(['-e', library])).out).toBe('15\n');

  rmSync(path('packages/2022-day02'), { recursive: true });
  expect((await aoc('solve 2022-day02')).err).toContain('no days for the year 2022');
  expect((await nx('run bundle:build')).exit).toBe(0);
}, 300_000);
