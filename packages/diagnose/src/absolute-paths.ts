/** An absolute path leads past the copy of the folder, to the user's own file. This finds the line that holds one. */
import { readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { relative } from 'node:path';
import { UsageError } from '@aoc/core';
import { attempt, isFile, type FolderCopy } from './folder-copy';

const LARGEST_SOURCE = 1 << 18;
const QUOTED_PATH = /["'`]((?:~|[A-Za-z]:|\/(?!dev\/|usr\/|bin\/)[\w.-]+)[\\/][^"'`]+)["'`]/g;
const INPUT = /input|\.(txt|in)\b/i;
const COMMENT = /^\s*(#|\/\/|--|;)/;
const WRITES =
  /open.*["'][wa][bt+]*["']|(write|append)_?(file|text|bytes)|::write|[.:]create\b|ofstream|FileWriter/i;

/** `place` is such as `line 4 of day3.py`. */
type Mention = Record<'path' | 'line' | 'place', string>;

function mentionsIn(file: string, cwd: string): Mention[] {
  const text = attempt(() => (statSync(file).size <= LARGEST_SOURCE ? readFileSync(file, 'utf8') : '')) ?? '';
  return (text.includes('\0') ? [] : text.split('\n')).flatMap((line, index) =>
    [...(COMMENT.test(line) ? [] : line.matchAll(QUOTED_PATH))]
      .map(([, path]) => path.replace(/^~/, homedir))
      .map((path) => ({ path, line, place: `line ${index + 1} of ${relative(cwd, file)}` })),
  );
}

export function refuseAbsoluteWrites({ named }: FolderCopy, cwd: string): void {
  const write = named
    .flatMap((file) => mentionsIn(file, cwd))
    .find(({ line, path }) => WRITES.test(line) && isFile(path));
  const harm = 'which runs on other inputs would overwrite. Change it to a relative path';
  if (write) throw new UsageError(`${write.place} writes to ${write.path}, ${harm}`);
}

/** A compiled program's source is not named in the command. Then it is a file nearby, whose path is compiled in. */
export function adviceOnAbsolutePath({ named, nearby }: FolderCopy, cwd: string): string | undefined {
  const [inNamed, inNearby] = [named, nearby].map((files) => files.flatMap((file) => mentionsIn(file, cwd)));
  const texts = named.map((file) => attempt(() => readFileSync(file)));
  const isCompiledIn = ({ path }: Mention): boolean =>
    named.length === 0 || texts.some((text) => text?.includes(path));
  const likely = [...inNamed, ...inNearby.filter(isCompiledIn)];
  const mention = likely.find(({ line }) => INPUT.test(line)) ?? inNamed.at(0);
  if (!mention) return undefined;
  return `Change ${mention.place}, which has the absolute path ${mention.path}: read standard input there, or a relative path that you give to --file-name.`;
}
