/** The user's inputs, which outlast a reload and stay in this browser. Each has its own key, so tabs do not clash. */
import { sortedBy } from '@aoc/core';
import type { DayKey, Params } from './messages';

export interface PageInput {
  /** Its key in the storage. */
  readonly id: string;
  /** Absent until it is recognised, or the user names one. */
  readonly day?: DayKey;
  readonly text: string;
  /** Those that differ from the puzzle's own. */
  readonly params: Params;
  readonly origin: 'own' | 'sample' | 'generated';
  readonly name: string;
  /** When it came to its day, in milliseconds since 1970; 0 if that is not known. */
  readonly time: number;
}

export type KeyStore = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

/** Format 1 has one `aoc.draft.<day>` or `aoc.draft.none`, with no id, day, name or time. It is read where it lies. */
const INPUT_KEY = /^aoc\.(?:input\..+|draft\.(?:none|(\d+)))$/;
const FORMAT_1_NAMES = { own: 'Saved input', sample: 'Saved sample', generated: 'Generated' };
const HIDING_KEY = 'aoc.hidesAnswers';

export const isBlank = ({ text }: PageInput): boolean => !/\S/.test(text);

export class Store {
  /** What the browser would not take. It lasts until the page is left. */
  private readonly unsaved = new Map<string, PageInput>();

  /** It takes a function, since even asking for the storage throws where that is switched off. */
  constructor(private readonly storage: () => KeyStore) {}

  /** The oldest first. */
  inputs(): PageInput[] {
    const keys = this.attempt((all) => Array.from({ length: all.length }, (_, at) => all.key(at) ?? ''));
    const ids = new Set([...(keys ?? []), ...this.unsaved.keys()]);
    return sortedBy(
      [...ids].flatMap((id) => this.get(id) ?? []),
      ({ time }) => time,
    );
  }

  get(id: string): PageInput | undefined {
    return this.unsaved.get(id) ?? this.attempt((all) => inputIn(id, all));
  }

  unsavedIds(): string[] {
    return [...this.unsaved.keys()];
  }

  /** Where a new input goes: under a key of its own, and after all others even if the clock was put back. */
  nextSlot(): Pick<PageInput, 'id' | 'time'> {
    const time = Math.max(Date.now(), (this.inputs().at(-1)?.time ?? 0) + 1);
    return { id: `aoc.input.${time}.${Math.random().toString(36).slice(2)}`, time };
  }

  put(input: PageInput): void {
    if (isBlank(input)) return this.delete(input.id);
    this.unsaved.set(input.id, input);
    this.save(input);
  }

  delete(id: string): void {
    this.unsaved.delete(id);
    this.attempt((all) => all.removeItem(id));
    this.saveUnsaved();
  }

  hidesAnswers(): boolean {
    return this.attempt((all) => all.getItem(HIDING_KEY)) === 'true';
  }

  setHidesAnswers(hides: boolean): void {
    this.attempt((all) => all.setItem(HIDING_KEY, String(hides)));
  }

  /** For when there may be room again. */
  saveUnsaved(): void {
    for (const input of this.unsaved.values()) this.save(input);
  }

  private save({ id, ...rest }: PageInput): void {
    this.attempt((all) => {
      all.setItem(id, JSON.stringify(rest));
      this.unsaved.delete(id);
    });
  }

  private attempt<T>(action: (storage: KeyStore) => T): T | undefined {
    try {
      return action(this.storage());
    } catch {
      return undefined;
    }
  }
}

function inputIn(id: string, storage: KeyStore): PageInput | undefined {
  const key = INPUT_KEY.exec(id);
  if (!key) return undefined;
  const { hasSampleParams, ...stored } = JSON.parse(storage.getItem(id) ?? '{}');
  // Format 1 kept a copy of each sample that was looked at. It holds nothing of the user's.
  if (typeof stored.text !== 'string' || (stored.origin === 'sample' && hasSampleParams)) return undefined;
  const input: PageInput = {
    day: key[1] === undefined ? undefined : Number(key[1]),
    name: FORMAT_1_NAMES[stored.origin as PageInput['origin']],
    time: 0,
    ...stored,
    id,
  };
  return isBlank(input) ? undefined : input;
}
