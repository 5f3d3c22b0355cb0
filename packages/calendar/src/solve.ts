import { InputError, isInputError } from '@aoc/core';
import { runDayAsync, type Result, type RunOptions } from '@aoc/core/run';
import type { Calendar, Entry } from './calendar';
import { otherDayRemark, whyNotAnInput } from './recognise';

/** Loads one day and solves an input with it. The library and the page call this. */
export async function solveDay(
  calendar: Calendar,
  entry: Entry,
  source: string | Uint8Array,
  options: RunOptions,
): Promise<Result> {
  const { default: day } = await entry.solver();
  try {
    return await runDayAsync(day, source, options);
  } catch (error) {
    throw isInputError(error) ? await withLikelyCause(error, calendar, entry, source) : error;
  }
}

/** A parser sees only the first thing that does not fit; the real trouble may be the wrong file. */
export async function withLikelyCause(
  error: InputError,
  calendar: Calendar,
  entry: Entry,
  source: string | Uint8Array,
): Promise<InputError> {
  const fault = whyNotAnInput(source);
  if (fault !== undefined) return new InputError(fault);
  const remark = await otherDayRemark(calendar, entry, source);
  return remark === undefined ? error : new InputError(`${error.message}; ${remark}`, error.place);
}
