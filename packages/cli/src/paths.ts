import { relative, sep } from 'node:path';
import { printable } from '@aoc/core';
import type { Context } from './context';

/** A path for people: from where they stand, if it lies below that, and with slashes for Git Bash. */
export function showPath({ cwd }: Context, path: string): string {
  const below = relative(cwd, path);
  return printable(below.split(sep)[0] === '..' ? path : below || '.').replaceAll(sep, '/');
}
