/** The real launcher, generator and Nx, in a scratch copy of the workspace that has no days but those made here. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { INPUT, startFakeSite, TOKEN, verdictPage } from '@aoc/site/testing';

const SOURCE = fileURLToPath(new URL('../../..', import.meta.url));
const PACKAGES = ['core', 'calendar', 'cli', 'diagnose', 'render', 'site'];
const root = mkdtempSync(join(tmpdir(), 'aoc test-'));
const SOLVER = join(root, 'packages/2024-day01/src/index.ts');
let site, env;

beforeAll(async () => {
  for (const path of [
    'nx.json',
    '.env',
    'package.json',
    'package-lock.json',
    'tsconfig.base.json',
    'tools',
    ...PACKAGES.map((name) => `packages/${name}`),
  ]) {
    cpSync(join(SOURCE, path), join(root, path), { recursive: true });
  }
  mkdirSync(join(root, 'node_modules/@aoc'), { recursive: true });
  for (const name of readdirSync(join(SOURCE, 'node_modules')).filter(
    (entry) => entry !== '@aoc' && entry !== '.cache',
  )) {
    symlinkSync(join(SOURCE, 'node_modules', name), join(root, 'node_modules', name));
  }
  for (const name of PACKAGES)
    symlinkSync(join(root, 'packages', name), join(root, 'node_modules/@aoc', name));
  symlinkSync(join(root, 'tools'), join(root, 'node_modules/@aoc/tools'));
  // The borrowed node_modules must stay as they are, so the generator gets an npm that only notes the call.
  mkdirSync(join(root, 'bin'));
  writeFileSync(join(root, 'bin/npm'), '#!/bin/sh\necho "$@" >> npm-calls\n', { mode: 0o755 });

  site = await startFakeSite();
  const PATH = [join(root, 'bin'), process.env.PATH].join(delimiter);
  env = {
    PATH,
    HOME: root,
    NX_DAEMON: 'false',
    AOC_YEAR: '2024',
    AOC_URL: site.url,
    AOC_SESSION: TOKEN,
    AOC_THROTTLE_MS: '0',
  };
});

afterAll(async () => {
  await site.stop();
  rmSync(root, { recursive: true });
});

const node = (args, more = {}) =>
  new Promise((resolve) =>
    execFile(process.execPath, args, { cwd: root, env: { ...env, ...more } }, (error, out, err) =>
      resolve({ exit: error?.code ?? 0, out, err }),
    ),
  );
const nx = (line, more) => node([join(SOURCE, 'node_modules/.bin/nx'), ...line.split(' ')], more);
const aoc = (line) => node(['tools/bin/aoc.cjs', ...line.split(' ')]);

const SCAFFOLD_BODY = 'notSolvedYet(lines)';
let scaffold;
const writePart1 = (body) => writeFileSync(SOLVER, scaffold.replace(SCAFFOLD_BODY, body));
const SUM = 'lines.reduce((sum, line) => sum + Number(line), 0)';

it('goes from the generator through fetch, a wrong answer, a cooldown and a right answer to status', async () => {
  expect(await nx('g day 1 --fetch')).toMatchObject({ exit: 0 });
  expect(readFileSync(join(root, 'npm-calls'), 'utf8')).toContain('install');
  expect(readFileSync(join(root, 'inputs/2024/day01/input.txt'), 'utf8')).toBe(INPUT);
  expect(await aoc('solve 1')).toMatchObject({ exit: 4, out: expect.stringContaining('not solved yet') });

  scaffold = readFileSync(SOLVER, 'utf8');
  writePart1('lines.length');
  site.penalty = 'Please wait 3 seconds.';
  expect(await aoc('submit 1 --part 1 --yes')).toMatchObject({
    exit: 1,
    out: expect.stringContaining('3 is too low'),
  });

  writePart1(SUM);
  site.next = (response) =>
    response.end(verdictPage('You gave an answer too recently. You have 1s left to wait.'));
  expect(await aoc('submit 1 --part 1 --yes --wait')).toMatchObject({
    exit: 5,
    err: expect.stringContaining('too recently'),
  });
  expect(await aoc('submit 1 --part 1 --yes --wait')).toMatchObject({
    exit: 0,
    out: expect.stringContaining('60 is right'),
  });
  expect(site.posts().map(({ form }) => form.answer)).toEqual(['3', '60', '60']);

  expect((await aoc('status')).out).toMatch(/1 +yes +\* +gives the accepted answers/);
  const stored = readdirSync(join(root, 'inputs/2024/day01')).map((name) =>
    readFileSync(join(root, 'inputs/2024/day01', name), 'utf8'),
  );
  expect(stored.join()).toContain('Part Two');
  expect(stored.join()).not.toContain(TOKEN);
});

it('solves through Nx from where the user stands, whatever other day is broken', async () => {
  cpSync(join(root, 'packages/2024-day01/samples'), join(root, 'packages/2024-day02/samples'), {
    recursive: true,
  });
  mkdirSync(join(root, 'packages/2024-day02/src'));
  writeFileSync(join(root, 'packages/2024-day02/src/index.ts'), 'export default {');
  writeFileSync(join(root, 'bin/near.txt'), '40\n2\n');
  expect(
    (await nx('run 2024-day01:solve --input=near.txt --part=1', { INIT_CWD: join(root, 'bin') })).out,
  ).toContain('Part 1  42');
  expect(await aoc('solve 2')).toMatchObject({ exit: 70, err: expect.stringContaining('does not compile') });
});

it('benchmarks a day', async () => {
  const timing = { warm: expect.any(Number), spread: expect.any(Number), cold: expect.any(Number) };
  expect(JSON.parse((await aoc('bench 1 --json')).out).days).toMatchObject([
    { input: 'yours', ms: { parse: timing, part1: timing }, peakMegabytes: expect.any(Number) },
  ]);
});

it("points a bug's stack at the source", async () => {
  writePart1('lines.no.such');
  expect(await aoc('solve 1')).toMatchObject({
    exit: 70,
    err: expect.stringMatching(/2024-day01\/src\/index\.ts:9:/),
  });
});

it('takes a closed pipe calmly', async () => {
  const child = spawn(process.execPath, ['tools/bin/aoc.cjs', '--help'], { cwd: root, env });
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

it('solves again when the source or the input changes', async () => {
  writePart1(SUM);
  const child = spawn(process.execPath, ['tools/bin/aoc.cjs', 'solve', '1', 'bin/near.txt', '--watch'], {
    cwd: root,
    env,
    timeout: 60_000,
  });
  let printed = '';
  child.stdout.on('data', (chunk) => (printed += chunk));
  const shown = async (answer) => {
    while (!printed.includes(`Part 1  ${answer}\n`)) await once(child.stdout, 'data');
  };
  await shown(42);
  writeFileSync(join(root, 'bin/near.txt'), '50\n');
  await shown(50);
  writePart1('lines.length');
  await shown(1);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([0, null]);
});
