import { findDay, recognise, solveDay, type Calendar, type Entry, type Lazy } from '@aoc/calendar/engine';
import { Input, isInputError, isUsageError } from '@aoc/core';
import { explainResult } from '@aoc/core/explanation';
import { generateInput } from '@aoc/core/generate';
import { parseInput, settingsOf } from '@aoc/core/run';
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
    const open = job.day === undefined ? undefined : findDay(days, HOME_YEAR, job.day);
    const isGenerated = typeof job.source === 'object' && 'seed' in job.source;
    const source = isGenerated ? generateInput(await load(open?.generator), job.source.seed, 1) : job.source;
    if (isGenerated) tell({ kind: 'text', text: String(source) });

    const { entry, looksLike } = await chooseDay(days, source, open, job.certainty);
    const solver = await load(entry.solver);
    const fields = Object.entries(settingsOf(solver)).map(([name, field]) => ({
      name,
      about: field.about,
      default: String(field.default),
      example: field.example?.toString(),
      changesAnswer: name in (solver.params ?? {}),
    }));
    tell({ kind: 'day', day: entry.day, fields, looksLike });

    const params = entry === open ? job.params : {};
    const result = await solveDay(days, entry, source, {
      params,
      onPart: (_, soFar) => tell({ kind: 'result', result: soFar }),
    });
    const explanation = explainResult({ source, params, result }, await load(entry.explainer));
    tell({ kind: 'working', html: explanationHtml(explanation, MOST_ROWS) });
  } catch (error) {
    tell({ kind: 'failure', ...failureOf(error) });
  }
}

function failureOf(error: unknown): Failure {
  if (error instanceof Setback) return error.failure;
  if (isInputError(error)) return { message: error.message, place: error.place };
  return { message: isUsageError(error) ? error.message : `a bug in aoc: ${String(error)}` };
}

/** Most grids parse as several days, so a day is never kept just because it gives answers. */
async function chooseDay(
  days: Calendar,
  source: string | Uint8Array,
  open: Entry | undefined,
  certainty: Job['certainty'],
): Promise<{ entry: Entry; looksLike?: number }> {
  // Recognition would pass over a day that failed to load.
  await Promise.all(days.map((day) => load(day.usual)));
  const recognition = recognise(days, HOME_YEAR, source);
  if (open && certainty === 'chosen') {
    const found = await recognition.then(
      ({ day }) => day,
      () => open,
    );
    return { entry: open, looksLike: found === open ? undefined : found.day };
  }
  const { day: found } = await recognition.catch((error: unknown) => {
    const failure = failureOf(error);
    const offers = open && isUsageError(error) ? [open.day] : [];
    throw new Setback({
      ...failure,
      message: failure.message.replace('name the day', 'pick its day.'),
      offers,
      isDayOpen: true,
    });
  });
  if (open && found !== open && certainty === 'earlier choice' && (await accepts(open, source))) {
    const message = `you picked day ${open.day}, but this looks more like day ${found.day}. Which is it?`;
    throw new Setback({ message, offers: [found.day, open.day], isDayOpen: true });
  }
  return { entry: found };
}

async function accepts(day: Entry, source: string | Uint8Array): Promise<boolean> {
  const solver = await load(day.solver);
  try {
    parseInput(solver, new Input(source));
    return true;
  } catch {
    return false;
  }
}
