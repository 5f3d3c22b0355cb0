import { join, resolve } from 'node:path';
import { UsageError } from '@aoc/core';
import { inputsRoot } from '@aoc/workspace';
import type { Context } from './context';
import { showPath } from './paths';

/** The folder that the user names, or else the year's inputs. */
export function caseFolder(context: Context, named: string | undefined, year: number): string {
  return named === undefined ? join(inputsRoot(context), String(year)) : resolve(context.cwd, named);
}

export function nothingToCheck(context: Context, folder: string): UsageError {
  return new UsageError(
    `nothing to check in ${showPath(context, folder)}; a case is dayNN/name.txt with its answers in dayNN/name.json`,
  );
}
