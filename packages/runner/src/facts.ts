import type { AnyDay, Part } from '@aoc/core';
import { partsOf } from '@aoc/core/run';

/** What the command knows of a day without loading it. */
export interface Facts extends Pick<AnyDay, 'day' | 'title' | 'params' | 'work'> {
  readonly parts: readonly Part[];
}

export function factsOf(solver: AnyDay): Facts {
  return {
    day: solver.day,
    title: solver.title ?? '',
    params: solver.params,
    work: solver.work,
    parts: partsOf(solver),
  };
}
