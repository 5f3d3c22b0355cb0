/** For programs that open a fixed name: a scratch likeness of the user's folder in which that one file is ours. */
import { copyFileSync, mkdirSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { UsageError } from '@aoc/core';

/** Small files are copied, so that a script which looks beside itself finds our input, and writes go to the copy. */
const LARGEST_COPY = 1 << 20;

export interface Stage {
  /** Where the program runs. */
  readonly cwd: string;
  readonly inputPath: string;
}

function contains(folder: string, path: string): boolean {
  const below = relative(folder, path);
  return below.split(sep)[0] !== '..' && !isAbsolute(below);
}

/** The user's folder is only ever read, so nothing in it depends on our cleaning up. */
export function mirrorFolder(cwd: string, fileName: string, scratch: string): Stage {
  const target = resolve(cwd, fileName);
  if (isAbsolute(fileName) || contains(target, cwd)) {
    throw new UsageError('--file-name takes a file name relative to the current folder, such as input.txt');
  }
  let top = cwd;
  while (!contains(top, target)) top = dirname(top);
  const mirrored = (path: string): string => join(scratch, relative(top, path));

  const fill = (folder: string): void => {
    mkdirSync(mirrored(folder), { recursive: true });
    for (const path of readdirSync(folder).map((name) => join(folder, name))) {
      const stats = statSync(path, { throwIfNoEntry: false });
      // Compared without case, as some file systems do.
      if (!stats || path.toLowerCase() === target.toLowerCase()) continue;
      const isOnTheWay = contains(path, cwd) || contains(path.toLowerCase(), target.toLowerCase());
      if (isOnTheWay && stats.isDirectory()) fill(path);
      else if (stats.isFile() && stats.size <= LARGEST_COPY) copyFileSync(path, mirrored(path));
      else if (!isOnTheWay) symlinkSync(path, mirrored(path), stats.isDirectory() ? 'junction' : 'file');
    }
  };
  fill(top);
  mkdirSync(dirname(mirrored(target)), { recursive: true });
  return { cwd: mirrored(cwd), inputPath: mirrored(target) };
}
