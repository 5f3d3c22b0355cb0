import { spawn, type ChildProcess } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UsageError } from '@aoc/core';
import { chooseInput, type Request } from '../choose-input';
import { note, ownInputPath, type Context } from '../context';
import { Exit } from '../exit';
import { withInterrupt } from '../interrupt';
import { caseFileOf } from '../read';

// Polling sees what file events miss: a save by renaming, a folder that does not exist yet, a mounted drive.
const POLL_MS = 150;

/** Solves again whenever the source or the input changes. Each run is a process, so an endless loop can be ended. */
export async function watch(
  context: Context,
  year: number,
  request: Request,
  args: readonly string[],
): Promise<Exit> {
  if (request.file === '-')
    throw new UsageError('--watch needs a file; standard input can be read only once');
  const day = request.day ?? (await chooseInput({ ...context, readStdin: undefined }, year, request)).day;
  const input = request.file === undefined ? ownInputPath(context, day) : resolve(context.cwd, request.file);
  const folders = context.host.isCheckout ? [day.folder, join(context.host.root, 'packages/core/src')] : [];
  const command = [
    join(context.host.root, 'tools/bin/aoc.cjs'),
    'solve',
    ...args.filter((arg) => !/^--watch(=|$)/.test(arg)),
  ];

  return withInterrupt(async (signal) => {
    let run: ChildProcess | undefined;
    for (let seen = ''; !signal.aborted; await sleep(POLL_MS)) {
      const state = fingerprint([input, caseFileOf(input), ...folders.flatMap(filesIn)]);
      if (state === seen) continue;
      seen = state;
      run?.kill('SIGKILL');
      run = spawn(process.execPath, command, {
        cwd: context.cwd,
        env: context.env,
        stdio: ['ignore', 'inherit', 'inherit'],
      });
      run.on('exit', (code) => code !== null && note(context, 'Watching for changes. Ctrl-C stops.\n'));
    }
    run?.kill('SIGKILL');
    return Exit.Done;
  });
}

function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name));
  } catch {
    return []; // gone for a moment, as during a change of branch
  }
}

function fingerprint(paths: readonly string[]): string {
  return paths.map((path) => `${path} ${statSync(path, { throwIfNoEntry: false })?.ctimeMs}`).join('\n');
}
