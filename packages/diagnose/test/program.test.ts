import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { finished } from 'node:stream/promises';
import { jest } from '@jest/globals';
import { withProgram } from '../src/program';

const cwd = mkdtempSync(join(tmpdir(), 'aoc-test-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const run = (command, { timeoutMs = 20_000, signal = new AbortController().signal, ...rest } = {}) =>
  withProgram({ command, cwd, env: process.env, ...rest }, (runner) =>
    runner('the input', timeoutMs, signal),
  );
const node = (code, ...args) => [process.execPath, '-e', code, '--', ...args];

/** Runs a command that starts `endless`, the code of a program, and waits until that has connected to us. */
async function runUntilConnected(commandOf, options) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const endless = `net.connect(${server.address().port}, '127.0.0.1', () => { for (;;); })`;
  const result = run(commandOf(endless), options);
  const [socket] = await once(server, 'connection');
  server.close();
  return { result, hangUp: () => socket.end(), hasEnded: finished(socket.resume()).catch(() => undefined) };
}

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

it('ends a run at the limit on time', async () => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate'] });
  const { result, hasEnded } = await runUntilConnected(node, { timeoutMs: 5000 });
  jest.advanceTimersByTime(5000);
  jest.useRealTimers();
  expect((await result).ending).toBe('timeout');
  await hasEnded;
});

it('ends a run at the limit on output', async () => {
  const { ending } = await run(node('for (;;) try { fs.writeSync(1, "x".repeat(60000)) } catch {}'));
  expect(ending).toBe('flood');
});

async function expectEndWhenStopped(commandOf) {
  const stop = new AbortController();
  const { result, hasEnded } = await runUntilConnected(commandOf, { signal: stop.signal });
  stop.abort();
  expect((await result).ending).toBe('stopped');
  await hasEnded;
}

it('ends a run when it is stopped', () => expectEndWhenStopped(node));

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

describe.each([{ fileName: 'input.txt' }, {}])('with %j', (options) => {
  it('lets no write by a relative path reach a file of the user, whatever its size or place', async () => {
    const top = mkdtempSync(join(cwd, 'top-'));
    const here = join(top, 'a/b/c/d/day');
    const names = [
      'answers.txt',
      '../answers.txt',
      '../other/out.txt',
      '../../../../../far.txt',
      'target/out.txt',
      '.cache/out.txt',
      'big.log',
    ];
    const contents = names.map((name) => (name === 'big.log' ? 'x'.repeat(3 << 20) : name));
    for (const [index, name] of names.entries()) {
      mkdirSync(dirname(join(here, name)), { recursive: true });
      writeFileSync(join(here, name), contents[index]);
    }
    symlinkSync(join(here, '../other'), join(here, 'linked'), 'junction');
    const spoil =
      'for (const name of process.argv[1].split(",")) { console.log(String(fs.statSync(name).size)); fs.writeFileSync(name, "spoilt") }';
    const { stdout } = await run(node(spoil, [...names, 'linked/out.txt'].join()), { ...options, cwd: here });
    expect(stdout.trim().split(/\s+/).map(Number)).toEqual(
      [...contents, contents[2]].map((text) => text.length),
    );
    expect(names.filter((name, index) => readFileSync(join(here, name), 'utf8') !== contents[index])).toEqual(
      [],
    );
  });
});

it('runs a script that is named by an absolute path in the copy too, wherever it lies', async () => {
  const [here, there] = ['here-', 'there-'].map((name) => mkdtempSync(join(cwd, name)));
  writeFileSync(
    join(there, 'day.cjs'),
    'require("fs").writeFileSync(__dirname + "/out", ""); console.log("7")',
  );
  const { stdout } = await run([process.execPath, join(there, 'day.cjs')], { cwd: here });
  expect([stdout, existsSync(join(there, 'out'))]).toEqual(['7\n', false]);
});

it.each(['.', 'plain.txt/x'])('refuses %s as the name of a file', async (fileName) => {
  writeFileSync(join(cwd, 'plain.txt'), '');
  await expect(run(['x'], { fileName })).rejects.toThrow('--file-name takes');
});

it('shares the folders of dependencies, and shows errors with the paths that the user knows', async () => {
  mkdirSync(join(cwd, 'node_modules/seven'), { recursive: true });
  writeFileSync(join(cwd, 'node_modules/seven/index.js'), 'console.log(__dirname)');
  writeFileSync(join(cwd, 'fails.cjs'), 'require("seven"); throw new Error("no")');
  const { stdout, stderr } = await run([process.execPath, 'fails.cjs']);
  expect(stdout.trim()).toBe(realpathSync(join(cwd, 'node_modules/seven')));
  expect(stderr).not.toContain('aoc-diagnose');
});

it('names the line that writes to an absolute path, and does not run it', async () => {
  writeFileSync(join(cwd, 'kept.txt'), 'mine');
  const path = join(cwd, 'kept.txt').replaceAll('\\', '/');
  writeFileSync(join(cwd, 'writes.cjs'), `const fs = require('fs');\nfs.writeFileSync('${path}', '7');`);
  await expect(run([process.execPath, 'writes.cjs'])).rejects.toThrow('line 2 of writes.cjs');
  expect(readFileSync(path, 'utf8')).toBe('mine');
});

(process.platform === 'linux' ? it : it.skip)('ends a child that has a process group of its own', () =>
  expectEndWhenStopped((endless) => ['sh', '-c', 'timeout 600 "$@" & wait', 'sh', ...node(endless)]),
);

/** Starts its argument as a child, and ends as soon as the file `go` is there. */
const parentOf = (options) => (code) =>
  node(
    `child_process.spawn(process.execPath, ['-e', process.argv[1]], ${options}).unref();
     setInterval(() => fs.existsSync(process.argv[2]) && process.exit(0), 10);
     console.log('7')`,
    code,
    join(cwd, 'go'),
  );
afterEach(() => rmSync(join(cwd, 'go'), { force: true }));

it('leaves no child behind', async () => {
  const { result, hasEnded } = await runUntilConnected(parentOf("{ stdio: 'inherit' }"));
  writeFileSync(join(cwd, 'go'), '');
  expect((await result).ending).toBe('exit');
  await hasEnded;
});

it('gives its result though an escaped child still stands in the scratch folder', async () => {
  const escaping = parentOf("{ detached: true, stdio: 'ignore' }");
  // This one lives only until we hang up.
  const { result, hangUp } = await runUntilConnected(
    (endless) => escaping(endless.replace('for (;;);', '')),
    {
      fileName: 'in.txt',
    },
  );
  writeFileSync(join(cwd, 'go'), '');
  expect((await result).stdout).toBe('7\n');
  hangUp();
});
