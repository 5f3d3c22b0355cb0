/** A temporary copy of the user's folder, in which their program runs, so that what it writes harms nothing. */
import fs from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

const { COPYFILE_EXCL, COPYFILE_FICLONE } = fs.constants;
/** How much is copied of the current folder, and of what lies around it or in hidden folders. */
const ROOM = { inside: { entries: 20_000, bytes: 2 ** 30 }, around: { entries: 2000, bytes: 2 ** 26 } };
/** These alone are linked, and not copied. */
const DEPENDENCIES = /^(node_modules|site-packages|\.?venv)$/;

export interface FolderCopy {
  /** The user's files that the command names, and those that were copied from the current folder. */
  readonly named: readonly string[];
  readonly nearby: readonly string[];
  /** Where one of the user's paths lies in the copy. */
  pathOf(path: string): string;
}

/** Compared without case, as some file systems do. */
export function contains(folder: string, path: string): boolean {
  const below = relative(folder.toLowerCase(), path.toLowerCase());
  return below.split(sep)[0] !== '..' && !isAbsolute(below);
}

/** Whatever cannot be read, the program could not have used either. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const isFile = (path: string): boolean => attempt(() => fs.statSync(path).isFile()) ?? false;

function foldersAbove(path: string): string[] {
  return dirname(path) === path ? [] : [dirname(path), ...foldersAbove(dirname(path))];
}

/** The copy has the whole path from the root, so that no `../` leads out of it. `input` is ours to write. */
export function copyFolder(cwd: string, words: readonly string[], input: string, to: string): FolderCopy {
  const pathOf = (path: string): string => join(to, path.replace(/^(\w):/, '$1'));
  const isShared = (path: string): boolean =>
    DEPENDENCIES.test(basename(path)) && !contains(path, cwd) && !contains(path, input);
  const seen = new Set([to]);
  const hidden: string[] = [];

  /** Breadth first, so that the nearest files are the ones that get room. Gives those. */
  function copy(queue: string[], { entries, bytes }: typeof ROOM.inside, later?: string[]): string[] {
    const files: string[] = [];
    for (const path of queue) {
      if (seen.has(path)) continue;
      if (entries-- === 0) break;
      attempt(() => {
        const stats = fs.statSync(path);
        fs.mkdirSync(dirname(pathOf(path)), { recursive: true });
        if (stats.isFile() && stats.size <= bytes) {
          fs.copyFileSync(path, pathOf(path), COPYFILE_EXCL | COPYFILE_FICLONE);
          fs.utimesSync(pathOf(path), stats.atime, stats.mtime); // or else a build tool starts afresh
          bytes -= stats.size;
          files.push(path);
        } else if (!stats.isDirectory()) return;
        else if (isShared(path)) fs.symlinkSync(path, pathOf(path), 'junction');
        else if (later && path !== cwd && basename(path).startsWith('.')) return later.push(path);
        else {
          fs.mkdirSync(pathOf(path), { recursive: true });
          for (const name of fs.readdirSync(path)) queue.push(join(path, name));
        }
        return seen.add(path);
      });
    }
    return files;
  }

  const named = words
    .map((word) => resolve(cwd, word))
    .filter((path) => isFile(path) && !foldersAbove(path).some(isShared));
  const local = named.filter((path) => contains(cwd, path) || !words.includes(path));
  copy(local, { entries: Infinity, bytes: Infinity });
  const nearby = copy([cwd], ROOM.inside, hidden);
  const above = foldersAbove(cwd);
  // From the home folder upwards lies all else that the user has.
  const ofProject = above.filter((folder) => ![homedir(), tmpdir()].some((top) => contains(folder, top)));
  const packages = above.map((folder) => join(folder, 'node_modules'));
  copy([...packages, ...local.map(dirname), ...ofProject, ...hidden], ROOM.around);
  for (const folder of [cwd, dirname(input)]) fs.mkdirSync(pathOf(folder), { recursive: true });
  return { named, nearby, pathOf };
}
