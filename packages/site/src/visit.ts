import type { PuzzleDate } from '@aoc/calendar/dates';
import type { Verdict } from '@aoc/core/case';
import type { Workspace } from '@aoc/workspace';
import type { Site } from './client';
import type { Example } from './examples/example';
import type { Article } from './passage';

/** What the user should hear of as soon as it happens, as a later step may be slow or fail. */
export type News =
  | { readonly kind: 'stored'; readonly path: string }
  | { readonly kind: 'input replaced'; readonly backup: string }
  | { readonly kind: 'mended'; readonly path: string; readonly backup: string }
  | { readonly kind: 'verdict'; readonly answer: string; readonly verdict: Verdict; readonly words: string }
  | { readonly kind: 'part 2 missing'; readonly why: string };

/** A command's dealings with the site about one puzzle. The command holds its turn all the while. */
export interface Visit {
  readonly workspace: Workspace;
  readonly site: Site;
  readonly date: PuzzleDate;
  /** Undefined for a day that we cannot solve, whose examples are then guessed. */
  confirmedExamples(articles: readonly Article[]): Promise<Example[] | undefined>;
  tell(news: News): void;
}
