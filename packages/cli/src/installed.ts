/** The command's entry in an installed package. */
import type { ChildProcess } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import days from 'virtual:days';
import { main } from './main';

export function start(root: string, fork: () => ChildProcess): Promise<void> {
  return main(
    { root, isCheckout: false, days, viewerScript: () => readFile(join(root, 'dist/viewer.js'), 'utf8') },
    {
      startProcess: async () => new (await import('@aoc/runner/process')).DayProcess(fork()),
      trustsOurDays: true,
    },
  );
}
