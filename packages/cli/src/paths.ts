/** Where things lie. */
import { join, relative, resolve, sep } from 'node:path';
import { dayFolderName, type PuzzleDate } from '@aoc/calendar/dates';
import type { Entry } from '@aoc/calendar/engine';
import { printable } from '@aoc/core';
import type { Context, Host } from './context';

export function inputsRoot({ env, cwd, root, isCheckout }: Context): string {
  return env.AOC_INPUTS ? resolve(cwd, env.AOC_INPUTS) : join(isCheckout ? root : cwd, 'inputs');
}

/** The user's files for a puzzle. */
export function dayFolder(context: Context, { year, day }: PuzzleDate): string {
  return join(inputsRoot(context), String(year), dayFolderName(day));
}

export function ownInputPath(context: Context, date: PuzzleDate): string {
  return join(dayFolder(context, date), 'input.txt');
}

export function packageFolder({ root, isCheckout }: Host, { name }: Entry): string {
  return join(root, isCheckout ? 'packages' : 'dist/packages', name);
}

export function launcherPath({ root }: Host): string {
  return join(root, 'packages/cli/bin/aoc.cjs');
}

/** Where Nx's `bench` target leaves a day's figures. */
export function figuresPath({ root }: Host, { name }: Entry): string {
  return join(root, '.bench', `${name}.json`);
}

/** A path for people: from where they stand, if it lies below that. */
export function showPath({ cwd }: Context, path: string): string {
  const below = relative(cwd, path);
  return printable(below.split(sep)[0] === '..' ? path : below || '.');
}
