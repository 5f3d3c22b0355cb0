import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs the install script beside an npm that does nothing, and tells whether the script called it. */
function installs(installed) {
  const root = mkdtempSync(join(tmpdir(), 'aoc-test-'));
  const lock = (packages) => JSON.stringify({ packages });
  cpSync(new URL('../bin/install.cjs', import.meta.url), join(root, 'tools/bin/install.cjs'));
  writeFileSync(join(root, 'npm'), '#!/bin/sh\necho "$1" > called\n', { mode: 0o755 });
  writeFileSync(join(root, 'npm.cmd'), '@echo %1> called\n');
  writeFileSync(
    join(root, 'package-lock.json'),
    lock({
      '': {},
      'node_modules/a': { version: '2' },
      'node_modules/b': { optional: true },
      'node_modules/@aoc/2024-day01': { link: true, resolved: 'packages/2024-day01' },
      'packages/2024-day01': { version: '0' },
    }),
  );
  mkdirSync(join(root, 'packages/2024-day01/dist'), { recursive: true });
  if (installed) {
    mkdirSync(join(root, 'node_modules/a'), { recursive: true });
    writeFileSync(
      join(root, 'node_modules/.package-lock.json'),
      lock({ 'node_modules/a': { version: installed } }),
    );
  }
  execFileSync(process.execPath, [join(root, 'tools/bin/install.cjs')], {
    env: { ...process.env, PATH: root },
    stdio: 'ignore',
  });
  const called = existsSync(join(root, 'called'));
  rmSync(root, { recursive: true });
  return called;
}

it('installs when a package is missing or outdated, but not for a day that was deleted', () => {
  expect([undefined, '1', '2'].map(installs)).toEqual([true, true, false]);
});

it('says to install where ./aoc is run too early', () => {
  const root = mkdtempSync(join(tmpdir(), 'aoc-test-'));
  for (const file of ['packages/cli/bin/aoc.cjs', 'packages/cli/src/checkout.ts'])
    cpSync(new URL(`../../${file}`, import.meta.url), join(root, file));
  const { status, stderr } = spawnSync(process.execPath, [join(root, 'packages/cli/bin/aoc.cjs')], {
    encoding: 'utf8',
  });
  rmSync(root, { recursive: true });
  expect([status, stderr]).toEqual([2, 'aoc: some packages are missing; run "npm install" first\n']);
});
