import { findDay, otherDayRemark, recognise, solveDay } from '@aoc/calendar/engine';
import { isInputError, isUsageError } from '@aoc/core';
import { parseExpectation } from '@aoc/core/case';
import { explainResult } from '@aoc/core/explanation';
import { generateInput } from '@aoc/core/generate';
import { DEFAULT_YEAR, type GivenParams } from '@aoc/core/run';
import { explanationHtml } from '@aoc/render';
import type { PageDay } from './days';
import type { Job, Update } from './messages';

/** More rows than this would make the page sluggish. */
const MOST_ROWS = 5000;

export async function runJob(
  days: readonly PageDay[],
  job: Job,
  tell: (update: Update) => void,
): Promise<void> {
  try {
    const entry = await chooseDay(days, job);
    const { source, params } = await inputOf(entry, job);
    if (job.source.kind !== 'given') tell({ kind: 'text', text: String(source) });

    const { default: day } = await entry.solver();
    const fields = Object.entries(day.params ?? {}).map(([name, field]) => ({
      name,
      about: field.about,
      value: String(params[name] ?? field.default),
    }));
    tell({ kind: 'day', day: day.day, title: day.title, fields });

    const result = await solveDay(days, entry, source, { params });
    tell({ kind: 'result', result, remark: await otherDayRemark(days, entry, source) });

    const explanation = explainResult({ source, params, result }, (await entry.explainer()).default);
    tell({ kind: 'working', html: explanationHtml(explanation, MOST_ROWS) });
  } catch (error) {
    const message =
      isInputError(error) || isUsageError(error) ? error.message : `a bug in aoc: ${String(error)}`;
    tell({ kind: 'failure', message, place: isInputError(error) ? error.place : undefined });
  }
}

async function chooseDay(days: readonly PageDay[], job: Job): Promise<PageDay> {
  if (job.source.kind === 'given' && (job.recognise || job.day === undefined)) {
    try {
      return await recognise(days, DEFAULT_YEAR, job.source.input);
    } catch (error) {
      if (job.day === undefined) throw error;
    }
  }
  return findDay(days, DEFAULT_YEAR, job.day ?? 1);
}

async function inputOf(
  entry: PageDay,
  { source, day, params }: Job,
): Promise<{ source: string | Uint8Array; params: GivenParams }> {
  switch (source.kind) {
    case 'given':
      return { source: source.input, params: entry.day === day ? params : {} };
    case 'sample':
      return {
        source: await entry.sample('txt'),
        params: parseExpectation(await entry.sample('json'), 'the sample').params ?? {},
      };
    case 'generated':
      return { source: generateInput((await entry.generator()).default, source.seed, 1), params: {} };
  }
}
