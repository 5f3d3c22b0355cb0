import { type DayName } from '@aoc/calendar/dates';
import { HOME_YEAR } from '@aoc/core/year';
import type { Context } from './context';

export function printJson({ out }: Context, value: unknown): void {
  // JSON allows these control characters as they are, but a terminal might obey them.
  const text = JSON.stringify(value, null, 2).replace(
    /[\x7f-\x9f]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
  out.write(`${text}\n`);
}

export function note({ err }: Context, text: string): void {
  err.write(`${text}\n`);
}

/** Such as "Day 7: Camel Cards" or "2024, day 3 (brute)". */
export function headline({ year, day, variant }: DayName, title: string): string {
  return `${year === HOME_YEAR ? 'Day' : `${year}, day`} ${day}${variant ? ` (${variant})` : ''}${title && `: ${title}`}`;
}
