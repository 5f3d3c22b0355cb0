/** Finds the days by their folders, so that a new one is known at once and a broken one is never touched. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { loadedOnce, type Entry, type Lazy } from '@aoc/calendar/engine';
import type { Day } from '@aoc/core';
import type { Explainer } from '@aoc/core/explain';
import type { InputGenerator } from '@aoc/core/generate';
import { DEFAULT_YEAR } from '@aoc/core/run';
import type { Shrinker } from '@aoc/core/shrink';
import type { LooksUsual } from '@aoc/core/usual';
import type { Host } from './host';

export interface ShelvedDay extends Entry {
  /** The package's short name. */
  readonly name: string;
  readonly folder: string;
  readonly generator?: Lazy<InputGenerator>;
  readonly explainer?: Lazy<Explainer>;
  readonly shrinker?: Lazy<Shrinker>;
}

export type Shelf = readonly ShelvedDay[];

class DayOnDisk implements ShelvedDay {
  readonly solver: Lazy<Day> = loadedOnce(this.lazy('index'));

  constructor(
    private readonly host: Host,
    readonly name: string,
    readonly folder: string,
    readonly year: number,
    readonly day: number,
  ) {}

  get usual(): Lazy<LooksUsual> | undefined {
    return this.optional('usual');
  }

  get generator(): Lazy<InputGenerator> | undefined {
    return this.optional('generate');
  }

  get explainer(): Lazy<Explainer> | undefined {
    return this.optional('explain');
  }

  get shrinker(): Lazy<Shrinker> | undefined {
    return this.optional('shrink');
  }

  private lazy<T>(entry: string): Lazy<T> {
    return () => this.host.load(this.name, entry) as ReturnType<Lazy<T>>;
  }

  private optional<T>(entry: string): Lazy<T> | undefined {
    return existsSync(join(this.folder, this.host.isCheckout ? `src/${entry}.ts` : `${entry}.cjs`))
      ? this.lazy(entry)
      : undefined;
  }
}

export function listDays(host: Host): Shelf {
  const parent = join(host.root, host.isCheckout ? 'packages' : 'dist');
  const days: ShelvedDay[] = [];
  for (const name of readdirSync(parent).sort()) {
    const date = /^(?:(\d{4})-)?day(\d\d)$/.exec(name);
    if (date)
      days.push(
        new DayOnDisk(host, name, `${parent}/${name}`, Number(date[1] ?? DEFAULT_YEAR), Number(date[2])),
      );
  }
  return days;
}

export function samplePath({ folder }: ShelvedDay): string {
  return join(folder, 'samples', 'sample.txt');
}

export function headline({ year = DEFAULT_YEAR, day, title }: Pick<Day, 'year' | 'day' | 'title'>): string {
  return `${year === DEFAULT_YEAR ? 'Day' : `${year}, day`} ${day}${title === '' ? '' : `: ${title}`}`;
}
