/** Picks the inputs on which a day is timed, and times no wrong answer. */
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { originalOf, type Entry } from '@aoc/calendar/engine';
import { printable, type Part } from '@aoc/core';
import type { Result } from '@aoc/core/run';
import type { TimeLimit } from '@aoc/runner';
import { combined, type DayReport, type Measurement } from '@aoc/runner/figures';
import { measure, WrongAnswer } from '@aoc/runner/measure';
import { listCases, ownInputPath } from '@aoc/workspace';
import { fileInput, type ChosenInput } from '../choose-input';
import type { Context } from '../context';
import { tagged } from '../failure';
import { note } from '../print';
import { audienceOf, generated } from '../runs';
import { findSample } from '../samples';

type Subject = Pick<ChosenInput, 'name' | 'bytes' | 'expected'>;

export interface Session {
  readonly part: Part | undefined;
  /** By day and input. An original is timed before its variants, which are held to its answers. */
  readonly results: Map<string, Result>;
}

/** The day's cases in the folder named; else the user's input; else a generated one; else the sample. */
export async function subjectsOf(
  context: Context,
  day: Entry,
  folder: string | undefined,
  isOnlyDay: boolean,
): Promise<Subject[]> {
  const cases = folder
    ? listCases(folder, isOnlyDay ? day.day : undefined).filter((file) => file.day === day.day)
    : [];
  const solvable = cases
    .map(({ path }) => fileInput(context, path))
    .filter(({ expected }) => !expected.error);
  if (solvable.length > 0) return solvable;
  if (existsSync(ownInputPath(context, day)))
    return [{ ...fileInput(context, ownInputPath(context, day)), name: 'yours' }];
  const maker = originalOf(context.days, day) ?? day;
  if (!maker.generator) return [{ ...fileInput(context, findSample(context, day)), name: 'sample' }];
  const { text } = await generated(context, maker, 1, 1, { role: 'aside', limit: undefined });
  return [{ name: 'generated', bytes: Buffer.from(text), expected: {} }];
}

export async function timeDay(
  context: Context,
  day: Entry,
  subjects: readonly Subject[],
  { part, results }: Session,
  limitOf: (context: Context) => TimeLimit | undefined,
): Promise<DayReport | undefined> {
  const measurements: Measurement[] = [];
  const hash = createHash('sha256');
  for (const { name, bytes, expected } of subjects) {
    const content = hash.update(bytes).copy().digest('hex');
    const original = results.get(`${originalOf(context.days, day)?.name} ${content}`);
    const audience = audienceOf(context, 'aside', day, name);
    const options = { part, params: expected.params, expected, original, limit: limitOf(context), audience };
    try {
      const measurement = await context.progress.during(`Timing ${day.name} on ${name}`, () =>
        measure(context.runner.setup, day, bytes, options),
      );
      measurements.push(measurement);
      results.set(`${day.name} ${content}`, measurement.result);
    } catch (error) {
      if (!(error instanceof WrongAnswer)) throw tagged(error, { inputName: name });
      note(context, `${day.name} is not timed, as it is wrong on ${name}: ${printable(error.message)}`);
      return undefined;
    }
  }
  const figures = combined(measurements);
  for (const message of new Set(Object.values(figures.reasons ?? {}).map((reason) => reason.message)))
    note(context, `${day.name} is not timed in full, as ${message}.`);
  const input = subjects.length > 1 ? `${subjects.length} files` : subjects[0].name;
  return { day: day.day, variant: day.variant, input, inputHash: hash.digest('hex'), ...figures };
}
