import { fork, type ChildProcess } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isUsersDay, parsePackageName } from '@aoc/calendar/dates';
import type { Entry } from '@aoc/calendar/engine';
import { UsageError } from '@aoc/core';
import { caseFileOf, dayFolder, packageFolder } from '@aoc/workspace';
import { chooseInput, type Request } from '../choose-input';
import type { Context } from '../context';
import { Exit } from '../exit';
import { withInterrupt } from '../interrupt';
import { launcherPath } from '../paths';
import { note } from '../print';

// Polling sees what file events miss: a save by renaming, a folder that does not exist yet, a mounted drive.
const POLL_MS = 80;

/**
 * Solves again whenever the source or the input changes. Each run is a process, so an endless loop can be
 * ended. The next one is started ahead of time, and stands by with all but the day loaded.
 */
export async function watch(
  context: Context,
  year: number,
  request: Request,
  args: readonly string[],
): Promise<Exit> {
  if (request.file === '-')
    throw new UsageError('--watch needs a file; standard input can be read only once');
  const day = request.day ?? (await chooseInput({ ...context, readStdin: undefined }, year, request)).day;
  const named = request.file === undefined ? [] : [resolve(context.cwd, request.file)];
  const examples = isUsersDay(day) && !request.sample ? ['--examples'] : [];
  const standBy = (): ChildProcess =>
    fork(launcherPath(context), ['solve', ...examples, ...args.filter((arg) => !/^--watch(=|$)/.test(arg))], {
      cwd: context.cwd,
      env: { ...context.env, AOC_STANDBY: '1' },
      stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
    }).on('error', () => undefined); // one that failed to start has said why

  return withInterrupt(async (signal) => {
    let [running, next]: (ChildProcess | undefined)[] = [];
    for (let seen = { own: '', shared: '' }; !signal.aborted; await sleep(POLL_MS)) {
      const own = fingerprint([...named, ...named.map(caseFileOf), ...dayFiles(context, day)]);
      const shared = fingerprint(sharedSources(context));
      if (own === seen.own && shared === seen.shared) continue;
      running?.kill('SIGKILL');
      if (shared !== seen.shared) next?.kill('SIGKILL');
      running = next?.killed === false ? next : standBy();
      running.send('go');
      running.on('exit', (code) => code !== null && note(context, 'Watching for changes. Ctrl-C stops.\n'));
      next = standBy();
      seen = { own, shared };
    }
    for (const child of [running, next]) child?.kill('SIGKILL');
    return Exit.Done;
  });
}

/** A day may import any other. */
function dayFiles(context: Context, day: Entry): string[] {
  return [dayFolder(context, day), ...context.days.map((one) => packageFolder(context, one))].flatMap(
    filesIn,
  );
}

/** Core, and whatever packages of helpers the user has made. */
function sharedSources({ root, isCheckout }: Context): string[] {
  const names = isCheckout ? readdirSync(join(root, 'packages')) : [];
  return names
    .filter((name) => !parsePackageName(name))
    .flatMap((name) => filesIn(join(root, 'packages', name, 'src')));
}

function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => !/^(dist|node_modules)\b/.test(name))
      .map((name) => join(folder, name));
  } catch {
    return []; // not there yet, or gone for a moment, as during a change of branch
  }
}

function fingerprint(paths: readonly string[]): string {
  return (
    paths.map((path) => `${path} ${statSync(path, { throwIfNoEntry: false })?.ctimeMs}\n`).join('') ||
    'nothing'
  );
}
