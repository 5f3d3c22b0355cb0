#!/usr/bin/env node
// The `aoc` command. Each command, and each entry of each day, is its own file under `dist`, so that a run
// loads only what it uses. In a checkout, a file is compiled afresh whenever its source has changed.
'use strict';
const { existsSync } = require('node:fs');
const { join } = require('node:path');

const root = join(__dirname, '..', '..');
const isCheckout = existsSync(join(root, 'packages'));

/** @type {(name: string, entry: string) => Promise<string>} */
const locate = isCheckout
  ? (name, entry) => require('./compile.cjs').compiled(root, `packages/${name}`, entry)
  : async (name, entry) => join(root, 'dist', name, `${entry}.cjs`);

/** @type {(name: string, entry: string) => Promise<unknown>} */
const load = async (name, entry) => require(await locate(name, entry));

locate('cli', 'main')
  .then((main) => require(main).main(process.argv.slice(2), { root, isCheckout, locate, load }))
  .catch((error) => {
    console.error(error.name === 'CompileError' ? error.message : error);
    process.exitCode = 70;
  });
