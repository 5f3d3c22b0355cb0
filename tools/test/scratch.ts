/** A scratch copy of the workspace, with the real launcher, generators and Nx, and no days but those that a test makes. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readJsonFile } from '@nx/devkit';
import { nxScript } from '../src/nx';

const SOURCE = fileURLToPath(new URL('../..', import.meta.url));
const PACKAGES = [
  'core',
  'calendar',
  'cli',
  'diagnose',
  'render',
  'runner',
  'site',
  'testkit',
  'workspace',
  'bundle',
];
const ROOT_FILES = [
  '.env',
  '.gitattributes',
  '.github',
  '.gitignore',
  '.prettierignore',
  '.vscode',
  'aoc',
  'package.json',
  'package-lock.json',
  'tsconfig.base.json',
  'jest.config.js',
  'eslint.config.js',
];

/** The borrowed node_modules must stay as they are, so the generators get an npm that only links the packages. */
const LINK_PACKAGES = `const fs = require('fs');
if (process.env.NODE_ENV === 'production' && !process.argv.includes('--include=dev')) throw new Error('npm would remove Nx');
for (const name of fs.readdirSync('packages'))
  if (!fs.existsSync('node_modules/@aoc/' + name)) fs.symlinkSync(fs.realpathSync('packages/' + name), 'node_modules/@aoc/' + name, 'junction');`;

/** Expects exit code 0, and shows what was printed if it is another. */
export const passes = ({ exit, out, err }) => expect(exit === 0 || out + err).toBe(true);

export async function makeScratch(moreEnv = {}) {
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), 'aoc test-')));
  const path = (name) => join(root, name);
  const read = (name) => readFileSync(path(name), 'utf8');
  const write = (name, content, options) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), typeof content === 'string' ? content : JSON.stringify(content), options);
  };
  for (const name of [...ROOT_FILES, 'tools', ...PACKAGES.map((one) => `packages/${one}`)])
    cpSync(join(SOURCE, name), path(name), {
      recursive: true,
      filter: (from) => !/(\.test\.ts|fixtures)$/.test(from),
    });
  // Without what a user may have set.
  write('nx.json', { ...readJsonFile(join(SOURCE, 'nx.json')), defaultBase: 'main', generators: {} });

  // Junctions, as other links need Developer Mode on Windows.
  mkdirSync(path('node_modules/@aoc'), { recursive: true });
  for (const entry of readdirSync(join(SOURCE, 'node_modules'), { withFileTypes: true }))
    if (!entry.isFile() && !['@aoc', '.cache'].includes(entry.name))
      symlinkSync(join(SOURCE, 'node_modules', entry.name), path(`node_modules/${entry.name}`), 'junction');
  symlinkSync(path('tools'), path('node_modules/@aoc/tools'), 'junction');
  write('bin/link.cjs', LINK_PACKAGES);
  write('bin/npm', '#!/bin/sh\nnode bin/link.cjs "$@"\n', { mode: 0o755 });
  write('bin/npm.cmd', '@node bin/link.cjs %*\n');

  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(NX_|AOC|ADVENT|INIT_CWD|NODE_ENV|npm_|JEST|FORCE_COLOR|PATH$|CI$|GITHUB_)/i.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    PATH: [path('bin'), process.env.PATH].join(delimiter),
    HOME: path('node_modules'), // where git does not see what programs keep there
    NX_DAEMON: 'false',
    NO_COLOR: '1',
    ...moreEnv,
  };
  const words = (line) => (typeof line === 'string' ? line.split(' ') : line);
  const run = (program, args, more, folder = root) =>
    new Promise((resolve) =>
      execFile(program, args, { cwd: folder, env: { ...env, ...more } }, (error, out, err) =>
        resolve({ exit: error?.code ?? 0, out: out.replaceAll('\r', ''), err }),
      ).stdin.end(),
    );
  const node = (args, more, folder) => run(process.execPath, args, more, folder);
  await node(['bin/link.cjs']);

  return {
    path,
    read,
    write,
    node,
    git: (line) => run('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.org', ...words(line)]),
    nx: (line, more) => node([nxScript(SOURCE), ...words(line)], more),
    aoc: (line, more) => node(['aoc', ...words(line)], more),
    remove: () => rm(root, { recursive: true, maxRetries: 10 }),

    /** Adds the day in `fixtures` under this name. */
    async addHeapsDay(name, year) {
      cpSync(join(SOURCE, 'tools/test/fixtures/heaps'), path(`packages/${name}`), { recursive: true });
      write(
        `packages/${name}/src/index.ts`,
        read(`packages/${name}/src/index.ts`).replace('year: 2022', `year: ${year}`),
      );
      write(`packages/${name}/tsconfig.json`, { extends: '../../tsconfig.base.json' });
      write(`packages/${name}/package.json`, {
        name: `@aoc/${name}`,
        version: '0.0.0',
        type: 'module',
        exports: { '.': './src/index.ts', './*': './workbench/*.ts' },
        nx: { name },
        dependencies: { '@aoc/core': '*' },
        devDependencies: { '@aoc/testkit': '*' },
      });
      await node(['bin/link.cjs']);
    },

    /**
     * Starts something that goes on running. `shows` waits for text, on either stream, after that of its last call.
     * `terminal` is `aoc` in one, which takes the `script` of Linux.
     */
    start(program, line, { stdin = 'pipe', env: more } = {}) {
      const [file, ...args] = {
        aoc: [process.execPath, 'aoc', ...words(line)],
        nx: [process.execPath, nxScript(SOURCE), ...words(line)],
        terminal: ['script', '-qefc', `exec "${process.execPath}" aoc ${line}`, '/dev/null'],
      }[program];
      const options = { cwd: root, env: { ...env, TERM: 'xterm', ...more }, timeout: 100_000 };
      const child = spawn(file, args, { ...options, stdio: [stdin, 'pipe', 'pipe'] });
      const exit = once(child, 'exit');
      const closed = once(child, 'close');
      let unread = '';
      for (const stream of [child.stdout, child.stderr])
        stream.setEncoding('utf8').on('data', (text) => ((unread += text), child.emit('text')));
      return {
        exit,
        async shows(pattern) {
          while (!pattern.test(unread)) {
            if (await Promise.race([once(child, 'text').then(() => false), closed]))
              throw new Error(`it ended without ${pattern}: ${unread}`);
          }
          const shown = unread;
          unread = '';
          return shown;
        },
        type: (text) => child.stdin.write(text),
        stop: (signal = 'SIGINT') => (child.kill(signal), exit),
      };
    },
  };
}
