/** A day's samples: those in its package, the puzzle's fetched examples, and for a variant its original's. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { DayName } from '@aoc/calendar/dates';
import { dayFolder, packageFolder, type Workspace } from './places';

export const sampleName = (path: string): string => basename(path, '.txt');

function textFiles(folder: string, name = /./): string[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.endsWith('.txt') && name.test(file))
    .sort((a, b) => Number(b === 'sample.txt') - Number(a === 'sample.txt') || Number(a > b) - Number(a < b))
    .map((file) => join(folder, file))
    .filter((path) => statSync(path).size > 0);
}

export function samplesOf(workspace: Workspace, day: DayName): string[] {
  const packages = day.variant ? [day, { ...day, variant: undefined }] : [day];
  return [
    ...packages.flatMap((one) => textFiles(join(packageFolder(workspace, one), 'samples'))),
    ...textFiles(dayFolder(workspace, day), /^example-\d+\./),
  ];
}
