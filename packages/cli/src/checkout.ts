/** Starts the command in a checkout, on the days as they are now. */
import { pathToFileURL } from 'node:url';
import type { Entry } from '@aoc/calendar/engine';
import { findDays, type DayFolder } from '@aoc/workspace';
import { main } from './main';

export function start(root: string): Promise<void> {
  return main({
    root,
    isCheckout: true,
    days: findDays(root).map(loadingLazily),
    viewerScript: async () => (await (await import('./viewer-script')).bundleViewer(root)).script,
  });
}

function loadingLazily({ name, year, day, variant, entries }: DayFolder): Entry {
  const loaders = Object.entries(entries).map(([entry, file]) => [
    entry,
    () => import(pathToFileURL(file).href),
  ]);
  return { name, year, day, variant, ...Object.fromEntries(loaders) };
}
