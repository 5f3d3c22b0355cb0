/** For programs that open a fixed name: a scratch likeness of the user's folder in which that one file is ours. */
import {
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  statSync,
  symlinkSync,
  type Stats,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { UsageError } from '@aoc/core';

/** Folders above the current one are mirrored too, as programs import from beside their own. */
const LEVELS_ABOVE = 3;
const LARGEST_COPY = 1 << 20;
const MOST_COPIES = 1000;
const ALWAYS_LINKED = /^(node_modules|target|\.?venv|\.git)$/;

export interface Setting {
  /** Where the program runs. */
  readonly cwd: string;
  readonly inputPath: string;
  /** Leads an absolute path into the user's folder to its likeness, so that a script there finds our input. */
  redirect(arg: string): string;
}

/** Compared without case, as some file systems do. */
function contains(folder: string, path: string): boolean {
  const below = relative(folder.toLowerCase(), path.toLowerCase());
  return below.split(sep)[0] !== '..' && !isAbsolute(below);
}

/** Whatever cannot be read, the program could not have used either. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** On Windows, a symbolic link to a file needs Developer Mode, while junctions and hard links do not. */
function link(path: string, name: string, stats: Stats): void {
  if (process.platform === 'win32' && !stats.isDirectory()) linkSync(path, name);
  else symlinkSync(path, name, 'junction');
}

/**
 * Small files in and below the current folder are copied, so that a script which looks beside itself finds our
 * input, and what it writes goes to a copy. The rest is linked. We only ever read the user's folder, so nothing
 * in it depends on our cleaning up.
 */
export function mirrorFolder(cwd: string, fileName: string, scratch: string): Setting {
  const target = resolve(cwd, fileName);
  if (isAbsolute(fileName) || contains(target, cwd)) {
    throw new UsageError('--file-name takes a file name relative to the current folder, such as input.txt');
  }
  let top = resolve(cwd, '../'.repeat(LEVELS_ABOVE));
  while (!contains(top, target)) top = dirname(top);
  const mirrored = (path: string): string => join(scratch, relative(top, path));

  let copies = 0;
  const isWorthCopying = (path: string, stats: Stats): boolean =>
    contains(cwd, path) &&
    (stats.isDirectory()
      ? !ALWAYS_LINKED.test(basename(path))
      : stats.isFile() && stats.size <= LARGEST_COPY) &&
    ++copies <= MOST_COPIES;

  // Breadth first, so that the nearest files are the ones copied.
  const folders = [top];
  for (const folder of folders) {
    mkdirSync(mirrored(folder), { recursive: true });
    for (const path of (attempt(() => readdirSync(folder)) ?? []).map((name) => join(folder, name))) {
      const stats = attempt(() => statSync(path));
      if (!stats || contains(target, path) || path === scratch) continue;
      const isOwn = contains(path, cwd) || contains(path, target) || isWorthCopying(path, stats);
      if (!isOwn) attempt(() => link(path, mirrored(path), stats));
      else if (stats.isDirectory()) folders.push(path);
      else attempt(() => copyFileSync(path, mirrored(path)));
    }
  }
  for (const folder of [cwd, dirname(target)]) mkdirSync(mirrored(folder), { recursive: true });
  return {
    cwd: mirrored(cwd),
    inputPath: mirrored(target),
    redirect: (arg) =>
      isAbsolute(arg) && contains(cwd, arg) && existsSync(mirrored(arg)) ? mirrored(arg) : arg,
  };
}
