/** What the environment says, read in one way by the command, the generator, the tests and Nx's cache. */
import { existsSync, realpathSync } from 'node:fs';
import { join, sep } from 'node:path';
import { parseEnv } from 'node:util';
import { UsageError } from '@aoc/core';
import type { Installation, Workspace } from './places';
import { readText } from './read';

/** The file may serve other programs too, so only our own settings are taken from it. */
const OUR_VARIABLES = /^(AOC|ADVENT_OF_CODE_|(HTTPS|NO)_PROXY$)/i;
/** An installed aoc may be run in a stranger's folder, which must not say where the token goes. */
const HARMLESS_VARIABLES = /^(AOC_(SESSION|YEAR|CONTACT)|ADVENT_OF_CODE_SESSION)$/;

/** `wasMovedUp`: Nx moves up to the workspace's root before it starts a process, and npm to the nearest package. */
export function openWorkspace({ root, isCheckout }: Installation, wasMovedUp: boolean): Workspace {
  const cwd = wasMovedUp ? callersFolder(process.env) : process.cwd();
  // Nx does the same before it starts us. What is set already wins.
  for (const name of ['.env.local', ...(isCheckout ? ['.env'] : [])]) {
    const path = join(isCheckout ? root : cwd, name);
    if (existsSync(path)) loadVariables(path, isCheckout ? OUR_VARIABLES : HARMLESS_VARIABLES);
  }
  return { root, isCheckout, cwd, env: process.env };
}

/** For what Nx or npm runs: a generator, a script or a test. */
export function openCheckout(root: string): Workspace {
  return openWorkspace({ root, isCheckout: true }, true);
}

function loadVariables(path: string, wanted: RegExp): void {
  for (const [name, value] of Object.entries(parseEnv(readText(path))))
    if (wanted.test(name)) process.env[name] ??= value;
}

function callersFolder({ INIT_CWD, AOC_SHELL_FOLDER }: NodeJS.ProcessEnv): string {
  const here = process.cwd();
  // The native call also spells out the short names of Windows, such as `RUNNER~1`.
  const real = (folder: string): string => realpathSync.native(folder) + sep;
  // A folder that is not below this one was inherited from some other process.
  return (
    [INIT_CWD, AOC_SHELL_FOLDER].find(
      (folder) => folder && existsSync(folder) && real(folder).startsWith(real(here)),
    ) ?? here
  );
}

/** The year given by `--year`, or else by `AOC_YEAR`, if any. */
export function yearGiven(option: string | number | undefined, env: NodeJS.ProcessEnv): number | undefined {
  const text = option?.toString() ?? (env.AOC_YEAR || undefined);
  if (text === undefined) return undefined;
  if (!/^\d{4}$/.test(text))
    throw new UsageError(`the year must be four digits, not ${JSON.stringify(text)}`);
  return Number(text);
}
