/** Runs a day in a process of its own: for a first call's time, and for a variant that may never end. */
import { fork, type ChildProcess } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findDay, type Entry } from '@aoc/calendar/engine';
import type { Part } from '@aoc/core';
import { runDayAsync, type GivenParams, type Result } from '@aoc/core/run';
import type { Context } from './context';
import { launcherPath } from './paths';

export interface Job {
  readonly input: Uint8Array;
  readonly part?: Part;
  readonly params?: GivenParams;
}

/** A worker says `ready` once, and for each job `part` as each one ends and then `done` or `failed`. */
export type Report =
  | { readonly kind: 'ready' }
  | { readonly kind: 'part'; readonly result: Result }
  | { readonly kind: 'done'; readonly result: Result; readonly peakMegabytes: number }
  | { readonly kind: 'failed'; readonly stack: string };

/** What the day logs is dropped. */
export function startWorker(context: Context, day: Entry): ChildProcess {
  return fork(launcherPath(context), {
    env: { ...context.env, AOC_WORKER: `${day.year} ${day.name}` },
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    serialization: 'advanced',
    execArgv: [],
  });
}

export async function serve({ env, days }: Context): Promise<void> {
  const report = (message: Report): Promise<unknown> => new Promise((sent) => process.send?.(message, sent));
  const reportFailure = (error: unknown): Promise<unknown> =>
    report({ kind: 'failed', stack: (error instanceof Error && error.stack) || String(error) });
  const [year, name] = String(env.AOC_WORKER).split(' ');
  const { default: solver } = await findDay(days, Number(year), name).solver();
  process.on('disconnect', () => process.exit());
  process.on('message', ({ input, part, params }: Job) =>
    runDayAsync(solver, input, {
      part,
      params,
      onPart: (_, result) => report({ kind: 'part', result }),
    }).then(
      (result) => report({ kind: 'done', result, peakMegabytes: Math.round(peakKilobytes() / 1024) }),
      reportFailure,
    ),
  );
  await report({ kind: 'ready' });
}

/** Linux passes a parent's `maxRSS` on to its child, so there the peak is read from /proc. */
function peakKilobytes(): number {
  const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
  return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS);
}
