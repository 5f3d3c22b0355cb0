import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { withProgram } from '../src/program';

const cwd = mkdtempSync(join(tmpdir(), 'aoc-test-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const run = (command, { timeoutMs = 20_000, signal = new AbortController().signal, ...rest } = {}) =>
  withProgram({ command, cwd, env: process.env, ...rest }, (runner) =>
    runner('the input', timeoutMs, signal),
  );
const node = (code, ...args) => [process.execPath, '-e', code, '--', ...args];

it('gives the input on standard input, and as a path for {}', async () => {
  const code =
    'const seen = {}; for (const file of [0, process.argv[1].slice(5)]) console.log(fs.readFileSync(file, "utf8"))';
  expect((await run(node(code, '--in={}'))).stdout).toBe('the input\nthe input\n');
});

it('passes arguments as they are, with no shell', async () => {
  expect((await run(node('console.log(process.argv[1])', '$(echo x); *'))).stdout).toBe('$(echo x); *\n');
});

it("gives a program that opens a fixed name our input, and never touches the user's file", async () => {
  mkdirSync(join(cwd, 'data'));
  writeFileSync(join(cwd, 'data/input.txt'), 'mine');
  writeFileSync(join(cwd, 'data/other.txt'), 'other');
  const script =
    'const fs = require("fs"), file = __dirname + "/data/input.txt"; console.log(fs.readFileSync(file) + "", fs.readFileSync("data/other.txt") + ""); fs.writeFileSync(file, "spoilt")';
  writeFileSync(join(cwd, 'day.cjs'), script);
  expect((await run([process.execPath, 'day.cjs'], { fileName: 'data/input.txt' })).stdout).toBe(
    'the input other\n',
  );
  expect(readFileSync(join(cwd, 'data/input.txt'), 'utf8')).toBe('mine');
  expect((await run([process.execPath, join(cwd, 'day.cjs')], { fileName: 'data/input.txt' })).stdout).toBe(
    'the input other\n',
  );
  await expect(run(['x'], { fileName: join(cwd, 'data/input.txt') })).rejects.toThrow('relative');
});

it('says when the program is missing', async () => {
  await expect(run(['no-such-program-here'])).rejects.toThrow('there is no such program');
});

it('ends a run at the limits on time and output, and when stopped', async () => {
  expect((await run(node('for (;;);'), { timeoutMs: 200 })).ending).toBe('timeout');
  expect((await run(node('for (;;) try { fs.writeSync(1, "x".repeat(60000)) } catch {}'))).ending).toBe(
    'flood',
  );
  expect((await run(node('for (;;);'), { signal: AbortSignal.timeout(200) })).ending).toBe('stopped');
});

it('lets such a program import from above and write beside itself, to no effect on the folder', async () => {
  mkdirSync(join(cwd, 'day/src'), { recursive: true });
  writeFileSync(join(cwd, 'read.cjs'), 'module.exports = (file) => require("fs").readFileSync(file, "utf8")');
  writeFileSync(
    join(cwd, 'day/src/a.cjs'),
    'console.log(require("../../read.cjs")(__dirname + "/../in.txt")); require("fs").writeFileSync("src/out", "")',
  );
  const { stdout } = await run([process.execPath, 'src/a.cjs'], {
    cwd: join(cwd, 'day'),
    fileName: 'in.txt',
  });
  expect([stdout, existsSync(join(cwd, 'day/src/out'))]).toEqual(['the input\n', false]);
});

(process.platform === 'linux' ? it : it.skip)(
  'ends a child that has a process group of its own',
  async () => {
    await run(['sh', '-c', 'timeout 5 sh -c "sleep 0.6; touch escaped" & wait'], { timeoutMs: 200 });
    await sleep(1000);
    expect(existsSync(join(cwd, 'escaped'))).toBe(false);
  },
);

it('leaves no child behind', async () => {
  const child = 'setTimeout(() => fs.writeFileSync("survived", ""), 400)';
  const { ending } = await run(
    node(
      'child_process.spawn(process.execPath, ["-e", process.argv[1]], { stdio: "inherit" }).unref()',
      child,
    ),
  );
  await sleep(1200);
  expect([ending, existsSync(join(cwd, 'survived'))]).toEqual(['exit', false]);
});

it('gives its result though an escaped child still stands in the scratch folder', async () => {
  const code =
    'child_process.spawn(process.execPath, ["-e", "setTimeout(() => {}, 2000)"], { detached: true, stdio: "ignore" }).unref(); console.log("7")';
  expect((await run(node(code), { fileName: 'in.txt' })).stdout).toBe('7\n');
});
