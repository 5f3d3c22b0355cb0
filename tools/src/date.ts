const HOME_YEAR = 2023;
const FIRST_YEAR = 2015;

export interface PuzzleDate {
  readonly year: number;
  readonly day: number;
}

export function lastDay(year: number): number {
  return year <= 2024 ? 25 : 12;
}

/** The date that the generator's options name. The latest event allowed is that of `thisYear`. */
export function parseDate(dayText: string, yearText: string | undefined, thisYear: number): PuzzleDate {
  const year = Number(yearText ?? HOME_YEAR);
  if (!Number.isInteger(year) || year < FIRST_YEAR || year > thisYear) {
    throw new Error(`There is no event in ${yearText}: the years are ${FIRST_YEAR} to ${thisYear}.`);
  }
  const day = Number(/^(?:day)?(\d\d?)$/.exec(dayText)?.[1]);
  if (!(day >= 1 && day <= lastDay(year))) {
    throw new Error(`There is no day ${dayText} in ${year}: its days are 1 to ${lastDay(year)}.`);
  }
  return { year, day };
}

export function packageName({ year, day }: PuzzleDate): string {
  return `${year === HOME_YEAR ? '' : `${year}-`}day${String(day).padStart(2, '0')}`;
}

export function dateOfPackage(name: string): PuzzleDate | undefined {
  const match = /^(?:(\d{4})-)?day(\d\d)$/.exec(name);
  return match ? { year: Number(match[1] ?? HOME_YEAR), day: Number(match[2]) } : undefined;
}
