// A worker thread does not inherit module hooks, so each one is told to import the loader first.
'use strict';
const { syncBuiltinESMExports } = require('node:module');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const threads = require('node:worker_threads');

const IMPORT_LOADER = `--import=${pathToFileURL(join(__dirname, 'index.cjs'))}`;

class Worker extends threads.Worker {
  /** @param {string | URL} file @param {import('node:worker_threads').WorkerOptions} options */
  constructor(file, options = {}) {
    const isOurs = !options.eval && !String(file).includes('node_modules');
    super(file, isOurs ? { ...options, execArgv: [IMPORT_LOADER, ...(options.execArgv ?? [])] } : options);
  }
}

Object.assign(threads, { Worker });
syncBuiltinESMExports();
