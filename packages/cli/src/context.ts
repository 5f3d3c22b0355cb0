import { existsSync, fstatSync, realpathSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { printable } from '@aoc/core';
import type { Host } from './host';
import { readStandardInput } from './read';
import { listDays, type Shelf } from './shelf';
import { openChannel, type Channel } from './terminal';

/** All that a command knows of the world, so that a test can make one up. */
export interface Context {
  readonly host: Host;
  readonly env: NodeJS.ProcessEnv;
  /** Where the user stands. */
  readonly cwd: string;
  readonly days: Shelf;
  readonly out: Channel;
  readonly err: Channel;
  /** Undefined under Nx, where nobody feeds it. Unless `asked` for, only a shell pipe or a file is read. */
  readonly readStdin: ((asked: boolean) => Uint8Array | undefined) | undefined;
  /** Whether standard input is a terminal. */
  hasKeyboard(): boolean;
}

export function processContext(host: Host): Context {
  const { env } = process;
  const isNxTask = env.AOC_NX_TASK === '1';
  return {
    host,
    env,
    cwd: callersFolder(env, isNxTask),
    days: listDays(host),
    out: openChannel(1, env),
    err: openChannel(2, env),
    readStdin: isNxTask ? undefined : readStandardInput,
    hasKeyboard: () => fstatSync(0).isCharacterDevice() && process.stdin.isTTY === true,
  };
}

/** Nx moves up to the workspace root before it starts us, and npx up to the nearest package. */
function callersFolder(env: NodeJS.ProcessEnv, isNxTask: boolean): string {
  const here = process.cwd();
  const isNpx = env.npm_command === 'exec' && /^["']?aoc["']?$/.test(env.npm_lifecycle_script ?? '');
  const candidates = isNxTask ? [env.INIT_CWD, env.AOC_SHELL_FOLDER] : isNpx ? [env.INIT_CWD] : [];
  // A folder that is not below this one was inherited from some other process.
  return (
    candidates.find(
      (folder) => folder && existsSync(folder) && `${realpathSync(folder)}${sep}`.startsWith(here + sep),
    ) ?? here
  );
}

export function inputsRoot({ env, cwd, host }: Context): string {
  return env.AOC_INPUTS ? resolve(cwd, env.AOC_INPUTS) : join(host.isCheckout ? host.root : cwd, 'inputs');
}

function dayFolderName(day: number): string {
  return `day${String(day).padStart(2, '0')}`;
}

export function dayFolder(context: Context, { year, day }: { year: number; day: number }): string {
  return join(inputsRoot(context), String(year), dayFolderName(day));
}

export function ownInputPath(context: Context, date: { year: number; day: number }): string {
  return join(dayFolder(context, date), 'input.txt');
}

/** A path for people: from where they stand, if it lies below that. */
export function showPath({ cwd }: Context, path: string): string {
  const below = relative(cwd, path);
  return printable(below.split(sep)[0] === '..' ? path : below || '.');
}

export function printJson({ out }: Context, value: unknown): void {
  // JSON allows these control characters as they are, but a terminal might obey them.
  const text = JSON.stringify(value, null, 2).replace(
    /[\x7f-\x9f]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
  out.write(`${text}\n`);
}

export function note({ err }: Context, text: string): void {
  err.write(`${text}\n`);
}
