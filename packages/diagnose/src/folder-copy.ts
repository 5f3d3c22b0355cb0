/** A temporary copy of the user's folder, in which their program runs, so that what it writes harms nothing. */
import fs from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

const { COPYFILE_EXCL, COPYFILE_FICLONE } = fs.constants;
/** How many entries and bytes are copied of the current folder, of what lies around it, and of hidden folders. */
const ROOM = { inside: [20_000, 2 ** 30], around: [6000, 2 ** 27], hidden: [2000, 2 ** 26] };
/** These alone are linked, and not copied. */
const DEPENDENCIES = /^(node_modules|site-packages|\.?venv)$/;

export interface FolderCopy {
  /** The user's files that the command names, and those that were copied from the current folder. */
  readonly named: readonly string[];
  readonly nearby: readonly string[];
  /** Where one of the user's paths lies in the copy. */
  pathOf(path: string): string;
  /** Whether a word of the command is an absolute path that should lead into the copy. */
  holds(word: string): boolean;
}

/** Compared without case, as some file systems do. */
function contains(folder: string, path: string): boolean {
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

export function foldersAbove(path: string): string[] {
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
  function copy(queue: string[], [entries, bytes]: number[], later?: string[]): string[] {
    const files: string[] = [];
    for (const path of queue) {
      if (seen.has(path)) continue;
      if (entries-- === 0) break;
      attempt(() => {
        const stats = fs.statSync(path);
        fs.mkdirSync(dirname(pathOf(path)), { recursive: true });
        if (stats.isFile() && stats.size <= bytes) {
          fs.copyFileSync(path, pathOf(path), COPYFILE_EXCL | COPYFILE_FICLONE);
          // Newer sources make Cargo build them again, and so without the user's own folder compiled in.
          if (path.includes(`${sep}target${sep}`)) fs.utimesSync(pathOf(path), stats.atime, stats.mtime);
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
  // An interpreter that is named by its absolute path stays where it is. A script does not.
  const isTool = (path: string): boolean =>
    /\.(exe|cmd|bat)$/i.test(path) || (fs.statSync(path).mode & 0o111) > 0;
  const local = named.filter((path) => contains(cwd, path) || !words.includes(path) || !isTool(path));
  copy(local, [Infinity, Infinity]);
  const nearby = copy([cwd], ROOM.inside, hidden);
  const above = [cwd, ...local].flatMap(foldersAbove);
  // From the home folder upwards lies all else that the user has.
  const ofProject = above.filter((folder) => ![homedir(), tmpdir()].some((top) => contains(folder, top)));
  const packages = above.map((folder) => join(folder, 'node_modules'));
  copy([...packages, ...local.map(dirname), ...ofProject], ROOM.around, hidden);
  copy(hidden, ROOM.hidden);
  for (const folder of [cwd, dirname(input)]) fs.mkdirSync(pathOf(folder), { recursive: true });
  const holds = (word: string): boolean =>
    isAbsolute(word) && (local.includes(resolve(word)) || (contains(cwd, word) && seen.has(resolve(word))));
  return { named, nearby, pathOf, holds };
}
