/** What there is at this moment. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { FIRST_YEAR, isUsersDay, lastDay, parsePackageName, type DayName } from '@aoc/calendar/dates';
import { times } from '@aoc/core';
import { HOME_YEAR } from '@aoc/core/year';
import { inputsRoot, ownInputPath, type Installation, type Workspace } from './places';

function namesIn(folder: string, recursive = false): string[] {
  try {
    return readdirSync(folder, { recursive, encoding: 'utf8' });
  } catch {
    return []; // not there yet, or gone for a moment, as during a change of branch
  }
}

/** Without what is built or installed. */
export function filesBelow(folder: string): string[] {
  return namesIn(folder, true)
    .filter((name) => !/^(dist|node_modules)\b/.test(name))
    .map((name) => join(folder, name));
}

/** The source of all that is no day: core, and whatever packages of helpers the user has made. */
export function sharedSources({ root, isCheckout }: Installation): string[] {
  return (isCheckout ? namesIn(join(root, 'packages')) : [])
    .filter((name) => !parsePackageName(name))
    .flatMap((name) => filesBelow(join(root, 'packages', name, 'src')));
}

export function daysWithInput(workspace: Workspace, year: number): DayName[] {
  const dates = times(lastDay(year), (index) => ({ year, day: index + 1 }));
  return dates.filter((date) => existsSync(ownInputPath(workspace, date)));
}

/** The years in which the user has a day or an input, or else the year of our own days. */
export function usersYears(workspace: Workspace, days: readonly DayName[]): number[] {
  const withInputs = namesIn(inputsRoot(workspace))
    .map(Number)
    .filter((year) => year >= FIRST_YEAR && daysWithInput(workspace, year).length > 0);
  const years = new Set([...withInputs, ...days.filter(isUsersDay).map(({ year }) => year)]);
  return years.size > 0 ? [...years].sort() : [HOME_YEAR];
}
