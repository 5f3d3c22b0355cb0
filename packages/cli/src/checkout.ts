/** Starts the command in a checkout, on the days as they are now. */
import { url as debuggersUrl } from 'node:inspector';
import { DayProcess } from '@aoc/runner/process';

const THREAD = ['../../workspace/loader/index.cjs', './checkout-thread.ts'];

export async function start(root: string): Promise<void> {
  const startProcess = (): DayProcess =>
    new DayProcess(THREAD.map((file) => new URL(file, import.meta.url).href));
  const inPlace =
    debuggersUrl() !== undefined || process.execArgv.some((flag) => /^--(\w+-)?prof\b/.test(flag));
  // It takes as long to load as the command does, so the two load side by side.
  const ahead = inPlace ? undefined : startProcess();
  const [{ main }, { loadableDays }] = await Promise.all([import('./main'), import('@aoc/workspace')]);
  const viewerScript = async (): Promise<string> =>
    (await (await import('./viewer-script')).bundleViewer(root)).script;
  return main(
    { root, isCheckout: true, days: loadableDays(root), viewerScript },
    { startProcess, inPlace },
    ahead,
  );
}
