/** The year's days as the bundler finds them. Only the worker loads their code. */
import type { Entry, Lazy } from '@aoc/calendar/engine';
import type { Day } from '@aoc/core';
import type { Explainer } from '@aoc/core/explain';
import type { InputGenerator } from '@aoc/core/generate';
import { DEFAULT_YEAR } from '@aoc/core/run';
import type { LooksUsual } from '@aoc/core/usual';

export interface PageDay extends Entry {
  readonly generator: Lazy<InputGenerator>;
  readonly explainer: Lazy<Explainer>;
  sample(extension: 'txt' | 'json'): Promise<string>;
}

const MODULES = import.meta.glob('../../day*/src/{index,usual,generate,explain}.ts');
const SAMPLES = import.meta.glob<string>('../../day*/samples/sample.{txt,json}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const DAYS: readonly PageDay[] = Object.keys(MODULES)
  .flatMap((path) => /^(.*day\d\d)\/src\/index\.ts$/.exec(path)?.[1] ?? [])
  .map((folder) => {
    const lazy = <T>(entry: string): Lazy<T> => MODULES[`${folder}/src/${entry}.ts`] as Lazy<T>;
    return {
      year: DEFAULT_YEAR,
      day: Number(folder.slice(-2)),
      solver: lazy<Day>('index'),
      usual: lazy<LooksUsual>('usual'),
      generator: lazy<InputGenerator>('generate'),
      explainer: lazy<Explainer>('explain'),
      sample: async (extension) => SAMPLES[`${folder}/samples/sample.${extension}`],
    };
  });
