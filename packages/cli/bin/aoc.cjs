#!/usr/bin/env node
// The `aoc` command: the current source in a checkout, and the built modules in an installed package.
'use strict';
const { existsSync } = require('node:fs');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');

const root = join(__dirname, '..', '..', '..');
const source = join(__dirname, '../src/checkout.ts');
const isCheckout = existsSync(source);

if (isCheckout && !existsSync(join(root, 'node_modules/@aoc/workspace'))) {
  console.error('aoc: some packages are missing; run "npm install" first');
  process.exit(2);
}
if (isCheckout) require('@aoc/workspace/loader');
const entry = isCheckout ? source : join(root, 'dist/command/index.js');
import(pathToFileURL(entry).href).then(({ start }) => start(root));
