export interface PuzzleDate {
  readonly year: number;
  readonly day: number;
}

const FIRST_YEAR = 2015;
const DECEMBER = 11;
const HOUR_MS = 3_600_000;
/** The site's midnight is 05:00 UTC. */
const UNLOCK_HOUR = 5;

export function lastDay(year: number): number {
  return year <= 2024 ? 25 : 12;
}

export function isEventDay({ year, day }: PuzzleDate): boolean {
  return year >= FIRST_YEAR && day >= 1 && day <= lastDay(year);
}

export function unlockTime({ year, day }: PuzzleDate): number {
  return Date.UTC(year, DECEMBER, day, UNLOCK_HOUR);
}

/** The puzzle of the day on which this moment falls in the site's time zone, if there is one. */
export function puzzleOfTheDay(time: number): PuzzleDate | undefined {
  const local = new Date(time - UNLOCK_HOUR * HOUR_MS);
  const date = { year: local.getUTCFullYear(), day: local.getUTCDate() };
  return local.getUTCMonth() === DECEMBER && isEventDay(date) ? date : undefined;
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
