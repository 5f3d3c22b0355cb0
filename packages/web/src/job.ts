import { findDay, recognise, solveDay, type Calendar, type Entry, type Lazy } from '@aoc/calendar/engine';
import { isInputError, isUsageError } from '@aoc/core';
import { explainResult } from '@aoc/core/explanation';
import { generateInput } from '@aoc/core/generate';
import { settingsOf } from '@aoc/core/run';
import { HOME_YEAR } from '@aoc/core/year';
import { explanationHtml } from '@aoc/render';
import type { Failure, Job, Update } from './messages';

/** More rows than this would make the page sluggish. */
const MOST_ROWS = 5000;

/** Ends a job with something to tell that is no fault of the input's or of ours. */
class Setback extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

async function load<T>(lazy: Lazy<T> | undefined): Promise<T> {
  const loaded = await lazy?.().catch(() => undefined);
  if (loaded) return loaded.default;
  throw new Setback({
    message:
      'a part of this page could not be loaded. Check your connection and solve again, or reload the page.',
    isLoadFailure: true,
  });
}

export async function runJob(days: Calendar, job: Job, tell: (update: Update) => void): Promise<void> {
  try {
    const named = job.day === undefined ? undefined : findDay(days, HOME_YEAR, job.day);
    if ('seed' in job) {
      const text = generateInput(await load(named?.generator), job.seed, 1);
      return tell({ kind: 'generated', seed: job.seed, text });
    }
    const [source, params] = [job.text, named ? job.params : {}];
    const { entry, ...look } = await chooseDay(days, source, named);
    const solver = await load(entry.solver);
    const fields = Object.entries(settingsOf(solver)).map(([name, field]) => ({
      name,
      about: field.about,
      default: String(field.default),
      example: field.example?.toString(),
      changesAnswer: name in (solver.params ?? {}),
    }));
    tell({ kind: 'day', day: entry.day, fields, ...look });

    const result = await solveDay(days, entry, source, {
      params,
      onPart: (_, soFar) => tell({ kind: 'result', result: soFar }),
    });
    const explanation = explainResult({ source, params, result }, await load(entry.explainer));
    tell({ kind: 'working', html: explanationHtml(explanation, source, MOST_ROWS) });
  } catch (error) {
    tell({ kind: 'failure', ...failureOf(error) });
  }
}

function failureOf(error: unknown): Failure {
  if (error instanceof Setback) return error.failure;
  if (isInputError(error)) return { message: error.message, place: error.place };
  return { message: isUsageError(error) ? error.message : `a bug in aoc: ${String(error)}` };
}

/** Most grids parse as several days, so even where the day is named, the text's look is checked. */
async function chooseDay(
  days: Calendar,
  source: string,
  named: Entry | undefined,
): Promise<{ entry: Entry; looksLike?: number; oddLines?: readonly number[] }> {
  // Recognition would pass over a day that failed to load.
  await Promise.all(days.map((day) => load(day.usual)));
  const { day, oddLines } = await recognise(days, HOME_YEAR, source).catch((error: unknown) => {
    if (named) return { day: named, oddLines: [] };
    const failure = failureOf(error);
    throw new Setback({
      ...failure,
      message: failure.message.replace('name the day', 'choose its day below.'),
    });
  });
  return named && named !== day ? { entry: named, looksLike: day.day } : { entry: day, oddLines };
}
