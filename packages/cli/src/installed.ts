/** The command's entry in an installed package. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import days from 'virtual:days';
import { main } from './main';

export function start(root: string): Promise<void> {
  const thread = pathToFileURL(join(root, 'dist/command/thread.js')).href;
  return main(
    { root, isCheckout: false, days, viewerScript: () => readFile(join(root, 'dist/viewer.js'), 'utf8') },
    {
      startProcess: async () => new (await import('@aoc/runner/process')).DayProcess([thread]),
      trustsOurDays: true,
    },
  );
}
