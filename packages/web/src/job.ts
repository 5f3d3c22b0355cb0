import { isUsersDay } from '@aoc/calendar/dates';
import { findDay, recognise, solveDay, type Calendar, type Entry, type Lazy } from '@aoc/calendar/engine';
import { isInputError, isUsageError } from '@aoc/core';
import { explainResult } from '@aoc/core/explanation';
import { filming, type Change } from '@aoc/core/film';
import { generateInput } from '@aoc/core/generate';
import { settingsOf } from '@aoc/core/run';
import { HOME_YEAR } from '@aoc/core/year';
import { explanationHtml } from '@aoc/render';
import type { Failure, Job, Update } from './messages';

/** More rows than this would make the page sluggish. */
const MOST_ROWS = 5000;
const [FRAMES_AHEAD, FRAMES_A_MS] = [20_000, 20];

/** Ends a job with something to tell that is no fault of the input's or of ours. */
class Setback extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

async function load<T>(day: Entry, lazy: Lazy<T> | undefined): Promise<T> {
  try {
    return (await (lazy as Lazy<T>)()).default;
  } catch (error) {
    const message = isUsersDay(day)
      ? `${day.name} could not be loaded. It must compile, and import no "node:" module. ${String(error)}`
      : 'a part of this page could not be loaded. Check your connection and solve again, or reload the page.';
    throw new Setback({ message, isLoadFailure: true });
  }
}

/** Sends each frame at once, as the day may hang right after it. So a day that is faster than the page has to wait. */
function frameSender(tell: (update: Update) => void): (change: Change) => void {
  let notBefore = performance.now() - FRAMES_AHEAD / FRAMES_A_MS;
  return (change) => {
    for (notBefore += 1 / FRAMES_A_MS; performance.now() < notBefore;);
    tell({ kind: 'frame', change });
  };
}

export async function runJob(days: Calendar, job: Job, tell: (update: Update) => void): Promise<void> {
  try {
    const named = job.day === undefined ? undefined : findDay(days, HOME_YEAR, job.day);
    if ('seed' in job) {
      const text = generateInput(await load(named as Entry, named?.generator), job.seed, 1);
      return tell({ kind: 'generated', seed: job.seed, text });
    }
    const [source, params] = [job.text, named ? job.params : {}];
    const { entry, ...look } = await chooseDay(days, source, named);
    const solver = await load(entry, entry.solver);
    const fields = Object.entries(settingsOf(solver)).map(([name, field]) => ({
      name,
      about: field.about,
      default: String(field.default),
      example: field.example?.toString(),
      changesAnswer: name in (solver.params ?? {}),
    }));
    tell({ kind: 'day', day: entry.day, fields, ...look });

    const result = await filming(frameSender(tell), (cut) =>
      solveDay(days, entry, source, {
        params,
        onPart(_, soFar) {
          cut();
          tell({ kind: 'result', result: soFar });
        },
      }),
    );
    if (!entry.explainer) return tell({ kind: 'working', html: '' });
    const explanation = explainResult({ source, params, result }, await load(entry, entry.explainer));
    tell({ kind: 'working', html: explanationHtml(explanation, source, MOST_ROWS) });
  } catch (error) {
    tell({ kind: 'failure', ...failureOf(error, typeof job.day === 'string' ? job.day : 'aoc') });
  }
}

function failureOf(error: unknown, culprit = 'aoc'): Failure {
  if (error instanceof Setback) return error.failure;
  if (isInputError(error)) return { message: error.message, place: error.place };
  return { message: isUsageError(error) ? error.message : `a bug in ${culprit}: ${String(error)}` };
}

/** Most grids parse as several days, so even where the day is named, the text's look is checked. */
async function chooseDay(
  days: Calendar,
  source: string,
  named: Entry | undefined,
): Promise<{ entry: Entry; looksLike?: number; oddLines?: readonly number[] }> {
  if (named && isUsersDay(named)) return { entry: named };
  // Recognition would pass over a day that failed to load.
  await Promise.all(days.filter((day) => !isUsersDay(day)).map((day) => load(day, day.usual)));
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
