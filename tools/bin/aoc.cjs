#!/usr/bin/env node
// The `aoc` command: the current source in a checkout, and the built modules in an installed package.
'use strict';
const { existsSync } = require('node:fs');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');

const root = join(__dirname, '..', '..');

if (existsSync(join(root, 'packages'))) require('./typescript.cjs').runSource('launch');
else import(pathToFileURL(join(root, 'dist/command/index.js')).href).then(({ start }) => start(root));
