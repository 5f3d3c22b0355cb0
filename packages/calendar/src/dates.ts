/** The events' calendar, and the names of the days' packages. The Nx plugin loads this, so it imports next to nothing. */
import { HOME_YEAR } from '@aoc/core/year';

export interface PuzzleDate {
  readonly year: number;
  readonly day: number;
}

/** A variant is one more solution of a day that has one. */
export interface DayName extends PuzzleDate {
  readonly variant?: string;
}

export const FIRST_YEAR = 2015;

const DECEMBER = 11;
const HOUR_MS = 3_600_000;
/** The site's midnight is 05:00 UTC. */
const UNLOCK_HOUR = 5;

/** Such as `day07`, `2024-day03` or `day07-mine`. The home year is left out. */
export function packageName({ year, day, variant }: DayName): string {
  return `${year === HOME_YEAR ? '' : `${year}-`}${dayFolderName(day)}${variant ? `-${variant}` : ''}`;
}

export function dayFolderName(day: number): string {
  return `day${String(day).padStart(2, '0')}`;
}

export function parsePackageName(name: string): DayName | undefined {
  const [, year = HOME_YEAR, day, variant] =
    /^(?:(\d{4})-)?day(\d\d)(?:-([a-z\d][a-z\d-]*))?$/.exec(name) ?? [];
  return day === undefined ? undefined : { year: Number(year), day: Number(day), variant };
}

/** The number in `7`, `07` or `day07`. */
export function dayNumber(day: number | string): number | undefined {
  const digits = /^(?:day)?(\d+)$/i.exec(String(day))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** The day that a word names: `7`, `07` or `day07` in the given year, or else a package's name. */
export function parseDay(word: number | string, year: number): DayName | undefined {
  const day = dayNumber(word);
  return day === undefined ? parsePackageName(String(word)) : { year, day };
}

/** Whether a day is the user's, and not one of our 25. */
export function isUsersDay({ year, variant }: DayName): boolean {
  return year !== HOME_YEAR || variant !== undefined;
}

export function lastDay(year: number): number {
  return year <= 2024 ? 25 : 12;
}

export function isEventDay({ year, day }: PuzzleDate): boolean {
  return year >= FIRST_YEAR && day >= 1 && day <= lastDay(year);
}

export function unlockTime({ year, day }: PuzzleDate): number {
  return Date.UTC(year, DECEMBER, day, UNLOCK_HOUR);
}

/** The year of the event that is running at this moment, which it does all December. */
export function runningEvent(time: number): number | undefined {
  return decemberDate(time)?.year;
}

/** The puzzle that came out on the day on which this moment falls, if one did. */
export function puzzleOfTheDay(time: number): PuzzleDate | undefined {
  const date = decemberDate(time);
  return date && isEventDay(date) ? date : undefined;
}

function decemberDate(time: number): PuzzleDate | undefined {
  const local = new Date(time - UNLOCK_HOUR * HOUR_MS);
  return local.getUTCMonth() === DECEMBER
    ? { year: local.getUTCFullYear(), day: local.getUTCDate() }
    : undefined;
}
