#!/usr/bin/env node
// The `aoc` command. Each command, and each entry of each day, is its own bundle under `dist`, so that a run
// loads only what it uses. In a checkout, a bundle is compiled afresh whenever its source has changed.
'use strict';
const { existsSync, readFileSync, statSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const root = join(__dirname, '..', '..');
const isCheckout = existsSync(`${root}/packages`);
/** A bundle ends with the hash of its text, and its bytecode starts with it. */
const HASH_LENGTH = 64;

/** @type {(bundle: string) => boolean} */
function isUpToDate(bundle) {
  if (!existsSync(`${bundle}.sources`)) return false;
  /** @type {Record<string, number>} */
  const times = JSON.parse(readFileSync(`${bundle}.sources`, 'utf8'));
  return Object.keys(times).every(
    (file) => statSync(`${root}/${file}`, { throwIfNoEntry: false })?.ctimeMs === times[file],
  );
}

/** @type {(name: string, entry: string) => Promise<string>} */
async function locate(name, entry) {
  const bundle = join(root, 'dist', name, `${entry}.cjs`);
  if (isCheckout && !isUpToDate(bundle))
    await require('./compile.cjs').compile(root, `packages/${name}`, entry);
  return bundle;
}

/**
 * Like `require`, but with the bytecode made at build time, which saves as long as most days take. V8 turns
 * down bytecode from another version of Node, and then compiles the text.
 * @type {(name: string, entry: string) => Promise<unknown>}
 */
async function load(name, entry) {
  const filename = await locate(name, entry);
  const text = readFileSync(filename, 'utf8');
  const bytecode = existsSync(`${filename}.bytecode`) ? readFileSync(`${filename}.bytecode`) : undefined;
  const cachedData =
    bytecode && text.endsWith(bytecode.toString('latin1', 0, HASH_LENGTH))
      ? bytecode.subarray(HASH_LENGTH)
      : undefined;
  const loaded = { exports: {} };
  new Script(`(function (module, require) {${text}\n})`, { filename, cachedData }).runInThisContext()(
    loaded,
    require,
  );
  return loaded.exports;
}

load('cli', 'main')
  .then((cli) => /** @type {{ main(argv: string[], host: object): Promise<void> }} */ (cli))
  .then(({ main }) => main(process.argv.slice(2), { root, isCheckout, locate, load }))
  .catch((error) => {
    console.error(error.name === 'CompileError' ? error.message : error);
    process.exitCode = 70;
  });
