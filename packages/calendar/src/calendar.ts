import { UsageError, type AnyDay } from '@aoc/core';
import type { Explainer } from '@aoc/core/explain';
import type { InputGenerator } from '@aoc/core/generate';
import type { Shrinker } from '@aoc/core/shrink';
import type { LooksUsual } from '@aoc/core/usual';
import { parseDay, type DayName } from './dates';

export type Lazy<T> = () => Promise<{ readonly default: T }>;

/** A day's package that is known, though none of its code is loaded yet. */
export interface Entry extends DayName {
  readonly name: string;
  readonly solver: Lazy<AnyDay>;
  readonly usual?: Lazy<LooksUsual>;
  readonly generator?: Lazy<InputGenerator>;
  readonly explainer?: Lazy<Explainer>;
  readonly shrinker?: Lazy<Shrinker>;
}

export type Calendar = readonly Entry[];

/** A year's days, without their variants. */
export function daysOf(calendar: Calendar, year: number): Entry[] {
  const days = calendar.filter((entry) => entry.year === year && !entry.variant);
  if (days.length > 0) return days;
  const years = [...new Set(calendar.map((entry) => entry.year))];
  throw new UsageError(
    `there are no days for the year ${JSON.stringify(year)}; the years are ${listNumbers(years)}`,
  );
}

export function solutionOf(calendar: Calendar, { year, day, variant }: DayName): Entry | undefined {
  return calendar.find((entry) => entry.day === day && entry.year === year && entry.variant === variant);
}

/** The solution that a variant is checked against. */
export function originalOf(calendar: Calendar, { year, day, variant }: DayName): Entry | undefined {
  return variant ? solutionOf(calendar, { year, day }) : undefined;
}

export function findDay(calendar: Calendar, year: number, word: number | string): Entry {
  const named = parseDay(word, year);
  const found = named && solutionOf(calendar, named);
  if (found) return found;
  if (named?.variant) throw new UsageError(`there is no package ${word}`);
  const valid = listNumbers(daysOf(calendar, named?.year ?? year).map((entry) => entry.day));
  throw new UsageError(
    `there is no day ${named?.day ?? JSON.stringify(word)} in ${named?.year ?? year}; the days are ${valid}`,
  );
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
