// Runs TypeScript from its source. This is what starts everything else, so it is JavaScript itself.
'use strict';
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');

const root = join(__dirname, '..', '..');

/** Calls the default export of a file in `tools/src`. @type {(name: string, args?: string[]) => Promise<void>} */
async function runSource(name, args = []) {
  require('./loader/index.cjs');
  const { default: run } = await import(pathToFileURL(join(root, 'tools/src', `${name}.ts`)).href);
  await run(root, args);
}

if (require.main === module) runSource(`scripts/${process.argv[2]}`, process.argv.slice(3));

module.exports = { runSource };
