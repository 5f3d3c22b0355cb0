/** A day's samples: those in its package, for a variant its original's, and the puzzle's fetched examples. */
import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { DayName } from '@aoc/calendar/dates';
import { textFilesIn } from './cases';
import { dayFolder, packageFolder, type Installation, type Workspace } from './places';

export const sampleName = (path: string): string => basename(path, '.txt');

export function samplesFolder(installation: Installation, day: DayName): string {
  return join(packageFolder(installation, day), 'samples');
}

const isMain = (path: string): number => Number(sampleName(path) === 'sample');
const hasText = (path: string): boolean => statSync(path).size > 0;

export function fetchedExamples(workspace: Workspace, day: DayName): string[] {
  return textFilesIn(dayFolder(workspace, day))
    .filter((path) => /^example-\d+$/.test(sampleName(path)))
    .filter(hasText);
}

export function packagedSamples(installation: Installation, day: DayName): string[] {
  return (day.variant ? [day, { ...day, variant: undefined }] : [day])
    .flatMap((one) => textFilesIn(samplesFolder(installation, one)).sort((a, b) => isMain(b) - isMain(a)))
    .filter(hasText);
}

export function samplesOf(workspace: Workspace, day: DayName): string[] {
  return [...packagedSamples(workspace, day), ...fetchedExamples(workspace, day)];
}
