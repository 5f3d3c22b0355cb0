/** Starts the command in a checkout, on the days as they are now. */
import type { ChildProcess } from 'node:child_process';
import { DayProcess } from '@aoc/runner/process';
import { loadableDays } from '@aoc/workspace';
import { main } from './main';

/** Under a debugger or a profiler, no process is started `ahead`. */
export function start(
  root: string,
  fork: () => ChildProcess,
  ahead: ChildProcess | undefined,
): Promise<void> {
  const viewerScript = async (): Promise<string> =>
    (await (await import('./viewer-script')).bundleViewer(root)).script;
  return main(
    { root, isCheckout: true, days: loadableDays(root), viewerScript },
    { startProcess: () => new DayProcess(fork()), inPlace: !ahead },
    ahead && new DayProcess(ahead),
  );
}
