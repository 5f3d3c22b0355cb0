// Lets this thread, and the workers that it starts, import TypeScript. Use it by `require` or with `node --import`.
'use strict';
const loaders = require('node:module');
const { pathToFileURL } = require('node:url');

process.setSourceMapsEnabled(true);
// From Node 22.15 on, hooks need no thread of their own.
if ('registerHooks' in loaders) /** @type {Function} */ (loaders.registerHooks)(require('./hooks.cjs'));
else loaders.register('./hooks.cjs', pathToFileURL(__filename));
require('./workers.cjs');
