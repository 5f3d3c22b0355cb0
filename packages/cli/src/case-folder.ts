/** What `verify` does alike for our days and for a program. */
import { join, resolve } from 'node:path';
import { count, UsageError } from '@aoc/core';
import { inputsRoot, listCases, type CaseFile } from '@aoc/workspace';
import type { Context } from './context';
import { showPath } from './paths';

export type Status = 'passed' | 'failed' | 'unchecked';

/** The folder that the user names, or else the year's inputs. */
export function caseFolder(context: Context, named: string | undefined, year: number): string {
  return named === undefined ? join(inputsRoot(context), String(year)) : resolve(context.cwd, named);
}

/** The cases of one day, or else of all. */
export function casesIn(folder: string, only: number | undefined): CaseFile[] {
  return listCases(folder, only).filter(({ day }) => day === (only ?? day));
}

export function totalsOf(cases: readonly { status: Status }[]): Record<Status, number> {
  const tally = (status: Status): number => count(cases, (one) => one.status === status);
  return { passed: tally('passed'), failed: tally('failed'), unchecked: tally('unchecked') };
}

export function nothingToCheck(context: Context, folder: string): UsageError {
  return new UsageError(
    `nothing to check in ${showPath(context, folder)}; a case is dayNN/name.txt with its answers in dayNN/name.json`,
  );
}
