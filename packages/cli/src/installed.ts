/** The command's entry in an installed package. */
import type { ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { readText } from '@aoc/workspace';
import days from 'virtual:days';
import { main } from './main';

export function start(root: string, fork: () => ChildProcess): Promise<void> {
  return main(
    { root, isCheckout: false, days, viewerScript: async () => readText(join(root, 'dist/viewer.js')) },
    {
      startProcess: async () => new (await import('@aoc/runner/process')).DayProcess(fork()),
      trustsOurDays: true,
    },
  );
}
