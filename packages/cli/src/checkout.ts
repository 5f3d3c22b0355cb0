/** Starts the command in a checkout, on the days as they are now. */
import { pathToFileURL } from 'node:url';
import type { Entry } from '@aoc/calendar/engine';
import { asBuilt, findDays, type DayFolder } from '@aoc/workspace';
import { main } from './main';

export function start(root: string): Promise<void> {
  // Nx's `bench` target names the day whose build it is timing.
  const days = findDays(root).map((day) => (day.name === process.env.AOC_BUILT_DAY ? asBuilt(day) : day));
  return main({
    root,
    isCheckout: true,
    days: days.map(loadingLazily),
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
