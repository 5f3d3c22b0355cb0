import { join } from 'node:path';
import type { Calendar } from '@aoc/calendar/engine';
import type { Manifest } from '@aoc/site';
import { openWorkspace, readText, type Installation, type Workspace } from '@aoc/workspace';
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

export function processContext(host: Host): Context {
  const { env } = process;
  const isNpx = env.npm_command === 'exec' && /^["']?aoc["']?$/.test(env.npm_lifecycle_script ?? '');
  const workspace = openWorkspace(host, isNxTask(env) || isNpx);
  const err = openChannel(2, env);
  const onSilence = (): void => err.write('Waiting for standard input. Name a file, or end the input.\n');
  return {
    ...host,
    ...workspace,
    out: openChannel(1, env),
    err,
    readStdin: isNxTask(env) ? undefined : (asked) => readStandardInput(asked, onSilence),
    hasKeyboard: () => process.stdin.isTTY === true,
  };
}

export function isNxTask(env: NodeJS.ProcessEnv): boolean {
  return env.AOC_NX_TASK === '1';
}

export function versionOf(host: Host): string {
  return manifestOf(host).version;
}

export function manifestOf({ root }: Host): Manifest {
  return JSON.parse(readText(join(root, 'package.json')));
}
