/** What outlasts a reload. It stays in this browser. */
import type { Params } from './messages';

/** What is in the box, and how it came there. */
export interface Draft {
  readonly text: string;
  readonly origin: 'own' | 'sample' | 'generated';
  /** Those that differ from the puzzle's own. */
  readonly params: Params;
  /** The parameters came with a sample, so they go when it does. */
  readonly hasSampleParams?: boolean;
  /** The bytes of the file that was opened, until the text is edited. Not stored. */
  readonly file?: Uint8Array;
}

export const EMPTY_DRAFT: Draft = { text: '', origin: 'own', params: {} };

/** A browser may forbid storage, or run out of it. The page then works without. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const keyOf = (day: number | undefined): string => `aoc.draft.${day ?? 'none'}`;

export function loadDraft(day: number | undefined): Draft | undefined {
  const draft: Partial<Draft> | undefined = attempt(() => JSON.parse(localStorage.getItem(keyOf(day)) ?? ''));
  return typeof draft?.text === 'string' ? { ...EMPTY_DRAFT, ...draft } : undefined;
}

/** An older draft must not come back in place of one that could not be kept, so it goes first. */
export function saveDraft(day: number | undefined, { file, ...draft }: Draft): void {
  attempt(() => localStorage.removeItem(keyOf(day)));
  if (draft.text !== '' || !file) attempt(() => localStorage.setItem(keyOf(day), JSON.stringify(draft)));
}

export function hidesAnswers(): boolean {
  return attempt(() => localStorage.getItem('aoc.hidesAnswers')) === 'true';
}

export function setHidesAnswers(hides: boolean): void {
  attempt(() => localStorage.setItem('aoc.hidesAnswers', String(hides)));
}
