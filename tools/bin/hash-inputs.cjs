// `hash-inputs 2023/day07`: prints a hash of a day's stored inputs and their case files, for Nx's cache.
'use strict';
const { createHash } = require('node:crypto');
const { existsSync, readdirSync, readFileSync } = require('node:fs');
const { join, resolve } = require('node:path');

const { AOC_INPUTS, INIT_CWD = '.' } = process.env;
const folder = join(AOC_INPUTS ? resolve(INIT_CWD, AOC_INPUTS) : 'inputs', process.argv[2]);
const hash = createHash('sha256');
for (const name of existsSync(folder) ? readdirSync(folder).sort() : []) {
  if (/^(input|example-\d+)\.(txt|json)$/.test(name))
    hash.update(name).update(readFileSync(join(folder, name)));
}
console.log(hash.digest('hex'));
