/** Writes into the inputs folder. A file is whole or absent at every moment, and never seen by git. */
import { existsSync, linkSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { caseFileOf } from './cases';
import { withFile } from './read';

/** Writes a file beside its final place, to disk, and lets `publish` give it its name in one step. */
function throughTemporary<T>(
  path: string,
  content: string | Uint8Array,
  publish: (temporary: string) => T,
): T {
  const temporary = join(dirname(path), `.${basename(path)}.${crypto.randomUUID()}.tmp`);
  return withFile('write', path, () => {
    try {
      writeFileSync(temporary, content, { flush: true });
      return publish(temporary);
    } finally {
      rmSync(temporary, { force: true });
    }
  });
}

function publishIfAbsent(temporary: string, path: string): boolean {
  try {
    linkSync(temporary, path);
  } catch {
    // Either the name is taken, or this file system has no links.
    if (existsSync(path)) return false;
    renameSync(temporary, path);
  }
  return true;
}

/** Each folder of ours ignores itself, so `AOC_INPUTS` may point anywhere without hiding the user's other files. */
export function makePrivateFolder(folder: string): void {
  withFile('write', folder, () => mkdirSync(folder, { recursive: true }));
  const ignore = join(folder, '.gitignore');
  if (!existsSync(ignore)) throughTemporary(ignore, '*\n', (temporary) => publishIfAbsent(temporary, ignore));
}

export function replaceFile(path: string, content: string | Uint8Array): void {
  makePrivateFolder(dirname(path));
  replaceWhole(path, content);
}

/** For a file that may lie outside the inputs folder. */
export function replaceWhole(path: string, content: string | Uint8Array): void {
  throughTemporary(path, content, (temporary) => renameSync(temporary, path));
}

/** Writes a file only if there is none, and tells whether it did. */
export function createFile(path: string, content: string | Uint8Array): boolean {
  makePrivateFolder(dirname(path));
  return throughTemporary(path, content, (temporary) => publishIfAbsent(temporary, path));
}

/** Writes a file under the first free name of a series, and gives that name. */
export function createNumbered(pathOf: (number: number) => string, content: string | Uint8Array): string {
  for (let number = 1; ; number++) {
    const path = pathOf(number);
    if (!existsSync(path) && !existsSync(caseFileOf(path)) && createFile(path, content)) return path;
  }
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
