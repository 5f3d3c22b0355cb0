#!/usr/bin/env node
// The `aoc` command: the current source in a checkout, and the built modules in an installed package.
'use strict';
const { existsSync } = require('node:fs');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');

const root = join(__dirname, '..', '..', '..');
const source = join(__dirname, '../src/checkout.ts');
const isCheckout = existsSync(source);

if (isCheckout && !existsSync(join(root, 'node_modules/@aoc/runner'))) {
  console.error('aoc: some packages are missing; run "npm install" first');
  process.exit(2);
}
if (isCheckout) startSource();
else startBuilt();

function startSource() {
  const loader = require.resolve('@aoc/workspace/loader');
  const fork = () =>
    require('@aoc/runner/supervisor').start([loader, join(__dirname, '../src/checkout-thread.ts')]);
  const isInspected =
    require('node:inspector').url() || process.execArgv.some((flag) => flag.endsWith('-prof'));
  // The days' process takes as long to load as the command does, so the two load side by side.
  const ahead = isInspected ? undefined : fork();
  require(loader);
  import(pathToFileURL(source).href).then(({ start }) => start(root, fork, ahead));
}

function startBuilt() {
  const built = join(root, 'dist/command');
  const fork = () => require(join(built, 'supervisor.cjs')).start([join(built, 'thread.js')]);
  import(pathToFileURL(join(built, 'index.js')).href).then(({ start }) => start(root, fork));
}
