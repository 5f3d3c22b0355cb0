// Installs the lockfile's packages if any is missing or at another version. Needs nothing but Node.
'use strict';
const { spawnSync } = require('node:child_process');
const { existsSync, readFileSync } = require('node:fs');
const { basename, join } = require('node:path');

const root = join(__dirname, '..', '..');

/** @type {(file: string) => Record<string, { version?: string; optional?: boolean; devOptional?: boolean }>} */
const packagesIn = (file) =>
  existsSync(join(root, file)) ? JSON.parse(readFileSync(join(root, file), 'utf8')).packages : {};

const installed = packagesIn('node_modules/.package-lock.json');
const isComplete = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional, devOptional }]) =>
    path === '' ||
    optional ||
    // A day whose folder was deleted.
    (/^(node_modules\/@aoc|packages)\//.test(path) &&
      !existsSync(join(root, 'packages', basename(path))) &&
      basename(path) !== 'tools') ||
    devOptional ||
    (installed[path]?.version === version && existsSync(join(root, path))),
);

if (!isComplete) {
  console.error('Installing what is missing…');
  // `--global=false`: during `npm install -g` from git, npm's settings reach this process too.
  const command =
    'npm ci --include=dev --ignore-scripts --global=false --install-links=false --no-audit --no-fund';
  process.exitCode = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] }).status ?? 1;
}
