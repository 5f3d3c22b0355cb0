/** Nx follows imports between projects. A user's code may also name a worker's file, or a file in no project. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

const SOURCE_FILE = /\.([cm]?[jt]s|tsx)$/;
const NOT_SOURCE = /^packages\/[^/]+\/(dist|node_modules)$/;
const PATH_OR_PACKAGE = /(?<=['"`])(\.\.|@aoc)\/[^'"`\n]*/g;

/** Where the paths and package names in a folder's source lead: two steps from the root, such as `packages/kit`. */
export function placesMentioned(root: string, folder: string): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    if (entry.isDirectory()) return NOT_SOURCE.test(path) ? [] : placesMentioned(root, path);
    if (!entry.isFile() || !SOURCE_FILE.test(path)) return [];
    return (readFileSync(join(root, path), 'utf8').match(PATH_OR_PACKAGE) ?? [])
      .map((name) => (name.startsWith('@') ? name.replace('@aoc', 'packages') : posix.join(folder, name)))
      .map((target) => target.split('/', 2).join('/'));
  });
}
