import { setTimeout as sleep } from 'node:timers/promises';
import { dayNumber } from '@aoc/calendar/engine';
import { UsageError } from '@aoc/core';
import { DEFAULT_YEAR } from '@aoc/core/run';
import { durationText, isEventDay, lastDay, puzzleOfTheDay, SiteError, type PuzzleDate } from '@aoc/site';
import { note, type Context } from '../context';
import { showProgress } from '../terminal';

/** A puzzle of the site, whether or not it has a package. With no day, it is the one of the day that `time` falls on. */
export function chooseDate(word: string | undefined, year: number | undefined, time: number): PuzzleDate {
  if (word === undefined) {
    const today = puzzleOfTheDay(time);
    if (today && today.year === (year ?? today.year)) return today;
    throw new UsageError(
      `name a day, as ${year === undefined ? 'there is no' : `${year} has no`} new puzzle today`,
    );
  }
  const date = { year: year ?? DEFAULT_YEAR, day: dayNumber(word) ?? 0 };
  if (!isEventDay({ ...date, day: 1 }))
    throw new UsageError(`there was no event in ${date.year}; the first was in 2015`);
  if (!isEventDay(date))
    throw new UsageError(`there is no day ${word} in ${date.year}; the days are 1-${lastDay(date.year)}`);
  return date;
}

/** Counts down to a time if the user chose to wait; else fails, saying how long remains. */
export async function reach(context: Context, time: number, what: string, wait: boolean): Promise<void> {
  const remaining = (): string => `${what} in ${durationText(time - Date.now())}`;
  if (Date.now() >= time) return;
  if (!wait) throw new SiteError(`${remaining()}; --wait waits for it`);
  if (!context.err.isTerminal) note(context, `Waiting: ${remaining()}`);
  while (Date.now() < time) {
    showProgress(context.err, `Waiting: ${remaining()}`);
    await sleep(Math.min(1000, time - Date.now()));
  }
  showProgress(context.err, '');
}
