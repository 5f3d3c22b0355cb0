// The executor behind a day's `solve`, `explain` and other targets. It hands the arguments to `aoc` as they were
// typed, with no shell between. It is CommonJS so that Nx need not start a compiler for it.
'use strict';
const { spawn } = require('node:child_process');
const { randomUUID } = require('node:crypto');
const { once } = require('node:events');
const { mkdirSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { createInterface } = require('node:readline');

const OPTION_OF_NX = /^--(verbose|skip-?nx-?cache|output-?style=)/i;

/** @type {import('@nx/devkit').PromiseExecutor} */
module.exports = async function aoc(_options, { root, projectName = '', targetName, target, taskGraph }) {
  const command = target?.executor?.split(':')[1] ?? '';
  const task = `${projectName}:${targetName}`;
  // Nx's own reading of them would turn an answer such as 007 into 7.
  const passedOn = /** @type {string[]} */ (taskGraph?.tasks[task].overrides.__overrides_unparsed__ ?? []);
  const typed = (['diagnose', 'verify'].includes(command) && wholeLineAfter([task, projectName])) || passedOn;
  if (command === 'bench' && typed.some((word) => /^--(inputs|save|compare|part)\b/.test(word)))
    preventReplay(root, projectName);

  const day = [command === 'verify' ? `--day=${projectName}` : projectName, `--year=${target?.options.year}`];
  const launcher = join(root, 'packages/cli/bin/aoc.cjs');
  const child = spawn(process.execPath, [launcher, '--nx', command, ...day, ...typed], {
    cwd: root,
    stdio: ['inherit', process.stdout.isTTY ? 'inherit' : 'pipe', 'inherit'],
  });
  // Outside a terminal, Nx ends a line after each write and drops empty ones, which an input may need.
  if (child.stdout) createInterface(child.stdout).on('line', (line) => console.log(line || ' '));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill());
  const [code] = await once(child, 'close');
  return { success: code === 0 };
};

/**
 * Of `nx run day07:diagnose input.txt -- python3 day7.py`, Nx passes on only what follows `--`. The plugin
 * keeps the whole line.
 * @type {(names: string[]) => string[] | undefined}
 */
function wholeLineAfter(names) {
  /** @type {string[]} */
  const line = JSON.parse(process.env.AOC_NX_LINE ?? '[]');
  const start = line.findIndex((word) => names.includes(word)) + 1;
  const split = line.indexOf('--');
  if (start === 0 || split < start) return undefined;
  return [...line.slice(start, split).filter((word) => !OPTION_OF_NX.test(word)), ...line.slice(split)];
}

/**
 * Such a benchmark reads or writes other files than Nx expects. It changes one of its own inputs, so that its
 * result is never taken from the cache.
 * @type {(root: string, name: string) => void}
 */
function preventReplay(root, name) {
  mkdirSync(join(root, '.nx/bench-stamps'), { recursive: true });
  writeFileSync(join(root, '.nx/bench-stamps', name), randomUUID());
}
