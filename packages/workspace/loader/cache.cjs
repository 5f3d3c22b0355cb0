// Keeps what each file was compiled to, as the command and the days' process both load core at every start.
'use strict';
const { mkdirSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const { join, relative } = require('node:path');

const ROOT = join(__dirname, '../../..');
const FOLDER = join(ROOT, 'node_modules/.cache/aoc');

/**
 * What `make` gives, which must depend on `key` alone. An entry starts with its whole key, so it is never stale.
 * @type {(file: string, key: string, make: () => string) => string}
 */
exports.cached = (file, key, make) => {
  const [entry, head] = [join(FOLDER, encodeURIComponent(relative(ROOT, file))), `${key.length} ${key}`];
  try {
    const kept = readFileSync(entry, 'utf8');
    if (kept.startsWith(head) && kept.endsWith('\0')) return kept.slice(head.length, -1);
  } catch {
    // There is none yet.
  }
  const made = make();
  try {
    const temporary = `${entry}.${Math.random()}`;
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(temporary, `${head}${made}\0`);
    renameSync(temporary, entry);
  } catch {
    // A disk that is full or read-only costs only time.
  }
  return made;
};
