import { existsSync, realpathSync } from 'node:fs';
import { join, sep } from 'node:path';
import { parseEnv } from 'node:util';
import type { Calendar } from '@aoc/calendar/engine';
import type { Manifest } from '@aoc/site';
import { readText, type Installation, type Workspace } from '@aoc/workspace';
import { readStandardInput } from './stdin';
import { openChannel, type Channel } from './terminal';

/** What the launcher hands over: where the code lies, and the days that it found. */
export interface Host extends Installation {
  readonly days: Calendar;
  /** The script that lets a page's pictures be inspected. */
  viewerScript(): Promise<string>;
}

/** All that a command knows of the world, so that a test can make one up. */
export interface Context extends Host, Workspace {
  readonly out: Channel;
  readonly err: Channel;
  /** Undefined under Nx, where nobody feeds it. Unless `asked` for, only a shell pipe or a file is read. */
  readonly readStdin: ((asked: boolean) => Promise<Uint8Array | undefined>) | undefined;
  /** Whether standard input is a terminal. */
  hasKeyboard(): boolean;
}

/** The file may serve other programs too, so only our own settings are taken from it. */
const OUR_VARIABLES = /^(AOC|ADVENT_OF_CODE_|(HTTPS|NO)_PROXY$)/i;
/** An installed aoc may be run in a stranger's folder, which must not say where the token goes. */
const HARMLESS_VARIABLES = /^(AOC_(SESSION|YEAR|CONTACT)|ADVENT_OF_CODE_SESSION)$/;

export function processContext(host: Host): Context {
  const cwd = callersFolder(process.env);
  // Nx does the same before it starts us. What is set already wins.
  for (const name of ['.env.local', ...(host.isCheckout ? ['.env'] : [])]) {
    const path = join(host.isCheckout ? host.root : cwd, name);
    if (existsSync(path)) loadVariables(path, host.isCheckout ? OUR_VARIABLES : HARMLESS_VARIABLES);
  }
  const { env } = process;
  const err = openChannel(2, env);
  const onSilence = (): void => err.write('Waiting for standard input. Name a file, or end the input.\n');
  return {
    ...host,
    env,
    cwd,
    out: openChannel(1, env),
    err,
    readStdin: isNxTask(env) ? undefined : (asked) => readStandardInput(asked, onSilence),
    hasKeyboard: () => process.stdin.isTTY === true,
  };
}

function loadVariables(path: string, wanted: RegExp): void {
  for (const [name, value] of Object.entries(parseEnv(readText(path))))
    if (wanted.test(name)) process.env[name] ??= value;
}

export function isNxTask(env: NodeJS.ProcessEnv): boolean {
  return env.AOC_NX_TASK === '1';
}

/** Nx moves up to the workspace root before it starts us, and npx up to the nearest package. */
function callersFolder(env: NodeJS.ProcessEnv): string {
  const here = process.cwd();
  const isNpx = env.npm_command === 'exec' && /^["']?aoc["']?$/.test(env.npm_lifecycle_script ?? '');
  const candidates = isNxTask(env) ? [env.INIT_CWD, env.AOC_SHELL_FOLDER] : isNpx ? [env.INIT_CWD] : [];
  // A folder that is not below this one was inherited from some other process.
  return (
    candidates.find(
      (folder) => folder && existsSync(folder) && `${realpathSync(folder)}${sep}`.startsWith(here + sep),
    ) ?? here
  );
}

export function versionOf(host: Host): string {
  return manifestOf(host).version;
}

export function manifestOf({ root }: Host): Manifest {
  return JSON.parse(readText(join(root, 'package.json')));
}
