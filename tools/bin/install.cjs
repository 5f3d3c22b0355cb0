// Installs the lockfile's packages if any is missing or at another version. Needs nothing but Node.
'use strict';
const { spawnSync } = require('node:child_process');
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');

const root = join(__dirname, '..', '..');

/** @typedef {{ version?: string; optional?: true; devOptional?: true; link?: true; resolved?: string }} Locked */

/** @type {(file: string) => Record<string, Locked>} */
const packagesIn = (file) =>
  existsSync(join(root, file)) ? JSON.parse(readFileSync(join(root, file), 'utf8')).packages : {};

/** What git ignores of a deleted day may keep its folder there. @type {(path: string) => boolean} */
const isInDeletedPackage = (path) =>
  path.startsWith('packages/') && !existsSync(join(root, ...path.split('/', 2), 'package.json'));

const installed = packagesIn('node_modules/.package-lock.json');
const isComplete = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional, devOptional, link, resolved = '' }]) =>
    path === '' ||
    optional ||
    devOptional ||
    isInDeletedPackage(link ? resolved : path) ||
    (installed[path]?.version === version && existsSync(join(root, path))),
);

if (!isComplete) {
  console.error('Installing what is missing…');
  // `--global=false`: during `npm install -g` from git, npm's settings reach this process too.
  const command =
    'npm ci --include=dev --ignore-scripts --global=false --install-links=false --no-audit --no-fund';
  process.exitCode = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] }).status ?? 1;
}
