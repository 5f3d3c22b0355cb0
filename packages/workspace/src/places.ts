/** Where things lie. */
import { join, resolve } from 'node:path';
import { dayFolderName, packageName, type DayName, type PuzzleDate } from '@aoc/calendar/dates';

/** Where the code lies. */
export interface Installation {
  readonly root: string;
  /** Whether it is the source, and not the installed package. */
  readonly isCheckout: boolean;
}

export interface Workspace extends Installation {
  readonly env: NodeJS.ProcessEnv;
  /** Where the user stands. */
  readonly cwd: string;
}

export function inputsRoot({ env, cwd, root, isCheckout }: Workspace): string {
  return env.AOC_INPUTS ? resolve(cwd, env.AOC_INPUTS) : join(isCheckout ? root : cwd, 'inputs');
}

/** The user's files for a puzzle. */
export function dayFolder(workspace: Workspace, { year, day }: PuzzleDate): string {
  return join(inputsRoot(workspace), String(year), dayFolderName(day));
}

export function ownInputPath(workspace: Workspace, date: PuzzleDate): string {
  return join(dayFolder(workspace, date), 'input.txt');
}

export function packageFolder({ root, isCheckout }: Installation, day: DayName): string {
  return join(root, isCheckout ? 'packages' : 'dist/packages', packageName(day));
}

/** Where Nx's `bench` target leaves a day's figures. */
export function figuresPath({ root }: Installation, day: DayName): string {
  return join(root, '.bench', `${packageName(day)}.json`);
}
