import { join } from 'node:path';
import type { Entry } from '@aoc/calendar/engine';
import { UsageError } from '@aoc/core';
import { ownInputPath, sampleName, samplesFolder, samplesOf } from '@aoc/workspace';
import type { Context } from './context';
import { showPath } from './paths';

/** The sample with this name, or else the first. */
export function findSample(context: Context, day: Entry, name?: string): string {
  const samples = samplesOf(context, day);
  const found = samples.find((path) => name === undefined || sampleName(path) === sampleName(name));
  if (found !== undefined) return found;
  if (samples.length > 0)
    throw new UsageError(`${day.name} has no sample "${name}"; it has ${samples.map(sampleName).join(', ')}`);
  const [sample, input] = [join(samplesFolder(context, day), 'sample.txt'), ownInputPath(context, day)];
  throw new UsageError(
    `${day.name} has no sample yet. Paste an example into ${showPath(context, sample)}, or put your input in ${showPath(context, input)}; "aoc fetch ${day.name}" gets both`,
  );
}
