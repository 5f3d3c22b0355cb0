import { once } from 'node:events';
import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isUsersDay } from '@aoc/calendar/dates';
import type { Entry } from '@aoc/calendar/engine';
import { UsageError } from '@aoc/core';
import { isStop, Runner } from '@aoc/runner';
import { caseFileOf, dayFolder, filesBelow, packageFolder, sharedSources } from '@aoc/workspace';
import { chooseInput, type Request } from './choose-input';
import type { Context } from './context';
import { Exit } from './exit';
import { reportFailure } from './failure';
import { withInterrupt } from './interrupt';
import { note } from './print';

// Polling sees what file events miss: a save by renaming, a folder that does not exist yet, a mounted drive.
const POLL_MS = 50;
/** One process for the examples, and one for the input. */
const STANDING_BY = 2;

interface Run {
  readonly end: Promise<void>;
  stop(): Promise<void>;
}

/**
 * Runs a command again whenever the source or the input changes. Each time has a runner of its own, which is started
 * ahead, and stands by with all but the day loaded. `written` is a file that the command itself changes.
 */
export async function watch(
  given: Context,
  request: Request,
  { year, json = false, written }: { year: number; json?: boolean; written?: string },
  solveOnce: (context: Context, day: Entry, outdated: AbortSignal) => Promise<Exit>,
): Promise<Exit> {
  if (request.file === '-')
    throw new UsageError('--watch needs a file; standard input can be read only once');
  const context = { ...given, readStdin: undefined, mayDayRead: given.hasKeyboard };
  const day = request.day ?? (await chooseInput(context, year, request)).day;
  const named = request.file === undefined ? [] : [resolve(context.cwd, request.file)];
  // A day may import any other. Of ours, that can only be the source.
  const packages = context.days.map((one) =>
    join(packageFolder(context, one), isUsersDay(one) || one.day === day.day ? '' : 'src'),
  );
  const folders = [dayFolder(context, day), ...packages];
  const setup = { ...context.runner.setup, inPlace: false };

  async function solveWith(runner: Runner, outdated: AbortSignal): Promise<void> {
    try {
      await solveOnce({ ...context, runner }, day, outdated);
    } catch (error) {
      if (isStop(error)) return;
      reportFailure(context, error, json);
    }
    if (!outdated.aborted) note(context, 'Watching for changes. Ctrl-C stops.\n');
    void runner.close();
  }

  function start(runner: Runner): Run {
    const controller = new AbortController();
    const end = solveWith(runner, controller.signal);
    return { end, stop: () => (controller.abort(), runner.close()) };
  }

  return withInterrupt(async (signal) => {
    let next = context.runner.setup.inPlace ? new Runner(setup) : context.runner;
    let running: Run | undefined;
    let seen = { own: 'nothing', shared: fingerprint(sharedSources(context)) };
    const stopped = once(signal, 'abort').then(() => Promise.all([running?.stop(), next.close()]));
    next.standBy(STANDING_BY);
    for (; !signal.aborted; await sleep(POLL_MS)) {
      const own = fingerprint(
        [...named, ...named.map(caseFileOf), ...folders.flatMap(filesBelow)].filter(
          (path) => path !== written,
        ),
      );
      const shared = fingerprint(sharedSources(context));
      if (own === seen.own && shared === seen.shared) continue;
      void running?.stop();
      await running?.end;
      if (signal.aborted) break;
      // What stands by has loaded the old core.
      if (shared !== seen.shared) void next.close();
      const runner = shared === seen.shared ? next : new Runner(setup);
      [running, next, seen] = [start(runner), new Runner(setup), { own, shared }];
      // A quick run gets the processor first.
      await Promise.race([running.end, sleep(POLL_MS)]);
      next.standBy(STANDING_BY);
    }
    await stopped;
    return Exit.Done;
  });
}

function fingerprint(paths: readonly string[]): string {
  return paths.map((path) => `${path} ${statSync(path, { throwIfNoEntry: false })?.ctimeMs}\n`).join('');
}
