/** A day's samples: those in its package, the puzzle's fetched examples, and for a variant its original's. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { originalOf, type Entry } from '@aoc/calendar/engine';
import { UsageError } from '@aoc/core';
import type { Context } from './context';
import { dayFolder, ownInputPath, packageFolder, showPath } from './paths';

export const sampleName = (path: string): string => basename(path, '.txt');

function textFiles(folder: string, name = /./): string[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.endsWith('.txt') && name.test(file))
    .sort((a, b) => Number(b === 'sample.txt') - Number(a === 'sample.txt') || Number(a > b) - Number(a < b))
    .map((file) => join(folder, file))
    .filter((path) => statSync(path).size > 0);
}

export function samplesOf(context: Context, day: Entry): string[] {
  const packages = [day, originalOf(context.days, day)].filter((entry) => entry !== undefined);
  return [
    ...packages.flatMap((entry) => textFiles(join(packageFolder(context, entry), 'samples'))),
    ...textFiles(dayFolder(context, day), /^example-\d+\./),
  ];
}

/** The sample with this name, or else the first. */
export function findSample(context: Context, day: Entry, name?: string): string {
  const samples = samplesOf(context, day);
  const found = samples.find((path) => name === undefined || sampleName(path) === sampleName(name));
  if (found !== undefined) return found;
  if (samples.length > 0)
    throw new UsageError(`${day.name} has no sample "${name}"; it has ${samples.map(sampleName).join(', ')}`);
  const [sample, input] = [
    join(packageFolder(context, day), 'samples/sample.txt'),
    ownInputPath(context, day),
  ];
  throw new UsageError(
    `${day.name} has no sample yet. Paste an example into ${showPath(context, sample)}, or put your input in ${showPath(context, input)}; "aoc fetch ${day.name}" gets both`,
  );
}
