import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  dayNumber,
  FIRST_YEAR,
  isEventDay,
  lastDay,
  parseDay,
  puzzleOfTheDay,
  runningEvent,
  type DayName,
  type PuzzleDate,
} from '@aoc/calendar/dates';
import { solutionOf } from '@aoc/calendar/engine';
import { UsageError } from '@aoc/core';
import { HOME_YEAR } from '@aoc/core/year';
import { SiteError } from '@aoc/site';
import { dayFolder } from '@aoc/workspace';
import type { Context } from '../context';
import { note } from '../print';
import { ask } from './ask';

export const dateText = ({ year, day }: PuzzleDate): string => `day ${day} of ${year}`;

/** A puzzle of the site, whether or not it has a package. With no day, it is today's, or that of `aheadMs` from now. */
export async function chooseDate(
  context: Context,
  word: string | undefined,
  year: number | undefined,
  aheadMs = 0,
): Promise<DayName> {
  if (word === undefined) {
    const today = puzzleOfTheDay(Date.now() + aheadMs);
    if (today && today.year === (year ?? today.year)) return today;
    throw new UsageError(
      `name a day, as ${year === undefined ? 'there is no' : `${year} has no`} new puzzle today`,
    );
  }
  const meantYear = year ?? (await yearMeant(context, word));
  const date = parseDay(word, meantYear) ?? { year: meantYear, day: 0 };
  if (date.year < FIRST_YEAR)
    throw new UsageError(`there was no event in ${date.year}; the first was in ${FIRST_YEAR}`);
  if (!isEventDay(date))
    throw new UsageError(`there is no day ${word} in ${date.year}; the days are 1-${lastDay(date.year)}`);
  return date;
}

/** During an event, a bare day may well mean that event's, if the user has begun it. */
async function yearMeant(context: Context, word: string): Promise<number> {
  const [year = HOME_YEAR, day] = [runningEvent(Date.now()), dayNumber(word)];
  const isBegun =
    day !== undefined &&
    (solutionOf(context.days, { year, day }) || existsSync(dayFolder(context, { year, day })));
  if (year === HOME_YEAR || !isBegun) return HOME_YEAR;
  const reply = context.hasKeyboard()
    ? Number(await ask(context, `Day ${day} of which year, ${year} or ${HOME_YEAR}?`))
    : NaN;
  if (reply === year || reply === HOME_YEAR) return reply;
  throw new UsageError(
    `you have day ${day} of both ${year} and ${HOME_YEAR}; say which with --year, or set AOC_YEAR`,
  );
}

/** Such as `3m 30s`, rounded up. */
export function durationText(ms: number): string {
  const seconds = Math.max(1, Math.ceil(ms / 1000));
  const amounts = { d: seconds / 86_400, h: (seconds / 3600) % 24, m: (seconds / 60) % 60, s: seconds % 60 };
  return Object.entries(amounts)
    .filter(([, amount]) => amount >= 1)
    .map(([unit, amount]) => `${Math.floor(amount)}${unit}`)
    .join(' ');
}

/** Counts down to a time if the user chose to wait; else fails, saying how long remains. */
export async function reach(context: Context, time: number, what: string, wait: boolean): Promise<void> {
  const remaining = (): string => `${what} in ${durationText(time - Date.now())}`;
  if (Date.now() >= time) return;
  if (!wait) throw new SiteError(`${remaining()}; --wait waits for it`);
  const sit = async (): Promise<void> => {
    while (Date.now() < time) await sleep(Math.min(1000, time - Date.now()));
  };
  if (context.err.isTerminal) return context.progress.during(() => `Waiting: ${remaining()}`, sit);
  note(context, `Waiting: ${remaining()}`);
  return sit();
}
