/** Finds the days, from their folders. The command, the package and the page all ask here. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parsePackageName, type DayName } from '@aoc/calendar/dates';
import type { Entry } from '@aoc/calendar/engine';

/** What a day can offer, and the file that holds each. */
const ENTRY_FILES = {
  solver: 'src/index.ts',
  usual: 'workbench/usual.ts',
  generator: 'workbench/generate.ts',
  explainer: 'workbench/explain.ts',
  shrinker: 'workbench/shrink.ts',
};

export type EntryName = keyof typeof ENTRY_FILES;

export interface DayFolder extends DayName {
  readonly name: string;
  readonly folder: string;
  /** The file of each entry that it has. */
  readonly entries: Partial<Record<EntryName, string>>;
}

/** No day's code is touched, so a broken or half-written one stops no other. */
export function findDays(root: string): DayFolder[] {
  return readdirSync(join(root, 'packages'))
    .sort()
    .flatMap((name) => {
      const date = parsePackageName(name);
      const folder = join(root, 'packages', name);
      const entries = date && entriesIn(folder);
      return date && entries?.solver ? [{ ...date, name, folder, entries }] : [];
    });
}

function entriesIn(folder: string): DayFolder['entries'] {
  const files = Object.entries(ENTRY_FILES).map(([entry, file]) => [entry, join(folder, file)]);
  return Object.fromEntries(files.filter(([, file]) => existsSync(file)));
}

/** The days, each of which loads its source when it is asked for it. */
export function loadableDays(root: string): Entry[] {
  return findDays(root).map(({ name, year, day, variant, entries }) => {
    const loaders = Object.entries(entries).map(([entry, file]) => [
      entry,
      () => import(pathToFileURL(file).href),
    ]);
    return { name, year, day, variant, ...Object.fromEntries(loaders) };
  });
}

/** Where a day's `build` target writes. */
export function buildFolder({ folder }: DayFolder): string {
  return join(folder, 'dist');
}

/** The same day, with the entries that its `build` target made. */
export function asBuilt(day: DayFolder): DayFolder {
  const entries = Object.keys(day.entries).map((entry) => [entry, join(buildFolder(day), `${entry}.js`)]);
  return { ...day, entries: Object.fromEntries(entries) };
}

/** For a bundler: the source of `virtual:days`, which lists these entries of the days and loads each on demand. */
export function daysModule(days: readonly DayFolder[], wanted?: readonly EntryName[]): string {
  const listed = days.map(({ name, year, day, variant, entries }) => {
    const loaders = Object.entries(entries)
      .filter(([entry]) => wanted?.includes(entry as EntryName) ?? true)
      .map(([entry, file]) => `${entry}: () => import(${JSON.stringify(file)})`);
    return `{ ...${JSON.stringify({ name, year, day, variant })}, ${loaders.join(', ')} }`;
  });
  return `export default [\n${listed.join(',\n')}\n];\n`;
}
