import { UsageError, type Day } from '@aoc/core';
import type { LooksUsual } from '@aoc/core/usual';

export type Lazy<T> = () => Promise<{ readonly default: T }>;

/** Even a repeated load, by `import()` or by the command's launcher, takes as long as some days do. */
export function loadedOnce<T>(load: Lazy<T>): Lazy<T> {
  let loaded: Awaited<ReturnType<Lazy<T>>> | undefined;
  return async () => (loaded ??= await load());
}

/** A day that is known, though none of its code is loaded yet. */
export interface Entry {
  readonly year: number;
  readonly day: number;
  readonly solver: Lazy<Day>;
  readonly usual?: Lazy<LooksUsual>;
}

export type Calendar<E extends Entry = Entry> = readonly E[];

/** The number in `7`, `07` or `day07`. */
export function dayNumber(day: number | string): number | undefined {
  // A plain number spares a first call the compiling of the pattern.
  if (Number.isSafeInteger(day) && Number(day) > 0) return Number(day);
  const digits = /^(?:day)?(\d+)$/i.exec(String(day))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function daysOf<E extends Entry>(calendar: Calendar<E>, year: number): E[] {
  const days = calendar.filter((entry) => entry.year === year);
  if (days.length > 0) return days;
  const years = [...new Set(calendar.map((entry) => entry.year))];
  throw new UsageError(
    `there are no days for the year ${JSON.stringify(year)}; the years are ${listNumbers(years)}`,
  );
}

export function findDay<E extends Entry>(calendar: Calendar<E>, year: number, day: number | string): E {
  const number = dayNumber(day);
  const found = calendar.find((entry) => entry.day === number && entry.year === year);
  if (found) return found;
  const valid = listNumbers(daysOf(calendar, year).map((entry) => entry.day));
  throw new UsageError(`there is no day ${number ?? JSON.stringify(day)} in ${year}; the days are ${valid}`);
}

/** Such as `1-11, 14`. */
function listNumbers(numbers: readonly number[]): string {
  const runs: number[][] = [];
  for (const number of numbers.toSorted((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.at(-1) === number - 1) run.push(number);
    else runs.push([number]);
  }
  return runs.map((run) => (run.length > 2 ? `${run[0]}-${run.at(-1)}` : run.join(', '))).join(', ');
}
