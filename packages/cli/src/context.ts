import { fstatSync } from 'node:fs';
import { join } from 'node:path';
import { isatty } from 'node:tty';
import type { Calendar } from '@aoc/calendar/engine';
import { Progress } from '@aoc/render/terminal/progress';
import type { Runner } from '@aoc/runner';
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
  readonly runner: Runner;
  /** The seconds given by `--timeout`. */
  readonly timeout?: number;
  /** Another run waits in the runner for its next part. */
  readonly isBetweenParts?: boolean;
  readonly isNxTask: boolean;
  readonly out: Channel;
  readonly err: Channel;
  /** For what must not get into JSON: `out`, or under `--json`, `err`. */
  readonly logs: Channel;
  readonly progress: Progress;
  /** Undefined under Nx, where nobody feeds it. Unless `asked` for, only a shell pipe or a file is read. */
  readonly readStdin: ((asked: boolean) => Promise<Uint8Array | undefined>) | undefined;
  /** Whether standard input is a terminal. */
  hasKeyboard(): boolean;
  /** Whether it is that, or anything else that a day could read. */
  mayDayRead(): boolean;
}

export function processContext(host: Host, runner: Runner, isNxTask: boolean): Omit<Context, 'logs'> {
  const { env } = process;
  const isNpx = env.npm_command === 'exec' && /^["']?aoc["']?$/.test(env.npm_lifecycle_script ?? '');
  const workspace = openWorkspace(host, isNxTask || isNpx);
  const progress = new Progress(openChannel(1, env), openChannel(2, env));
  const { out, err } = progress;
  const onSilence = (): void => err.write('Waiting for standard input. Name a file, or end the input.\n');
  return {
    ...host,
    ...workspace,
    runner,
    isNxTask,
    out,
    err,
    progress,
    readStdin: isNxTask ? undefined : (asked) => readStandardInput(asked, onSilence),
    hasKeyboard: () => isatty(0),
    mayDayRead: () => isatty(0) || !(isNxTask || fstatSync(0).isCharacterDevice()),
  };
}

export function manifestOf({ root }: Host): Manifest {
  return JSON.parse(readText(join(root, 'package.json')));
}
