// Runs a script from `tools/src/scripts`: node tools/bin/run.cjs <name> [arguments]
'use strict';
const { join } = require('node:path');
const { compile } = require('./compile.cjs');

const root = join(__dirname, '..', '..');
const [name, ...args] = process.argv.slice(2);

compile(root, 'tools', `scripts/${name}`)
  .then(({ bundle }) => require(bundle).default(args, root))
  .catch((error) => {
    console.error(error.name === 'CompileError' ? error.message : error);
    process.exitCode = 1;
  });
