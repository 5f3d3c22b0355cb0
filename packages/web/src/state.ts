/**
 * What each of the user's acts does. One input is open at a time, and the outcome is always that input's. Only
 * `change` alters an input and only `delete` removes one; all else makes a new one or opens another. A blank input is
 * not kept, as there is nothing in it to lose.
 */
import type { Result } from '@aoc/core/run';
import { Films } from './films';
import type { DayKey, Failure, Field, Job, Params, Update } from './messages';
import { isBlank, type PageInput, type Store } from './storage';

/** What has come of the open input so far. */
export interface Outcome {
  readonly state: 'idle' | 'solving' | 'done' | 'stopped' | 'edited';
  /** Another day whose inputs the text looks like. */
  readonly looksLike?: number;
  /** The lines that do not look like its day's. */
  readonly oddLines?: readonly number[];
  readonly result?: Result;
  readonly workingHtml?: string;
  readonly failure?: Failure;
}

export interface Address {
  read(): Partial<Pick<PageInput, 'day' | 'id'>>;
  write(input: PageInput, way: 'push' | 'replace'): void;
}

export interface Surroundings {
  readonly store: Store;
  readonly address: Address;
  /** A job reports to `receive`, and says no more once it is stopped or another starts. */
  readonly solver: { start(job: Job): void; stop(): void };
  sampleOf(day: DayKey): Pick<PageInput, 'text' | 'params'> | undefined;
  onChange(): void;
}

const IDLE: Outcome = { state: 'idle' };
const COPY_NAMES = { sample: 'Edited sample', generated: 'Edited generated input' };
const generatedName = (seed: number): string => `Generated, seed ${seed}`;
const contentOf = ({ day, text, params }: PageInput): string => JSON.stringify([day, text, params]);

export class PageState {
  input: PageInput;
  outcome = IDLE;
  /** The parameters of the open day, once the solver has told them. */
  fields: readonly Field[] = [];
  private films = new Films();

  constructor(private readonly around: Surroundings) {
    this.input = this.made('', 'Typed');
  }

  /** A day's inputs, the oldest first, after its sample. */
  inputsOf(day: DayKey | undefined, all = this.around.store.inputs()): PageInput[] {
    const stored = all.filter((input) => input.day === day);
    const sample = day === undefined ? undefined : this.around.sampleOf(day);
    if (!sample) return stored;
    return [{ ...sample, id: `sample${day}`, day, origin: 'sample', name: 'Sample', time: 0 }, ...stored];
  }

  /** For a page that has loaded, or gone Back or Forward. */
  followAddress(): void {
    const { day, id } = this.around.address.read();
    this.open(this.find(day, id), 'replace');
  }

  /** For when another tab may have changed or deleted the open input. */
  followStore(): void {
    this.around.store.saveUnsaved();
    const stored = this.around.store.get(this.input.id);
    const isAsStored = stored ? contentOf(stored) === contentOf(this.input) : !this.canDelete();
    if (isAsStored) this.around.onChange();
    else this.followAddress();
  }

  /** Goes to a day, and there to the input with this id, or else to its latest. */
  pick(day: DayKey | undefined, id?: string): void {
    this.open(this.find(day, id));
  }

  /** A pasted text or a file. It takes nothing from the open input but a user's own day, as that cannot be recognised. */
  add(text: string, name: string): void {
    const { day } = this.input;
    this.open(this.kept(this.made(text, name, typeof day === 'string' ? day : undefined)));
  }

  /** `replacesAll`: the edit took the place of all the text. That starts a new input, so the old one is not wiped out. */
  edit(text: string, replacesAll: boolean): void {
    if (replacesAll && !isBlank(this.input))
      this.show(this.kept(this.made(text, 'Typed', this.input.day)), 'push');
    else this.change({ text });
    this.interrupt(isBlank(this.input) ? IDLE : { state: 'edited' });
  }

  setParams(params: Params): void {
    this.change({ params });
    this.interrupt(isBlank(this.input) ? IDLE : { state: 'edited' });
  }

  /** An input that has a day stays there with its parameters, and the other day gets a copy. */
  solveAs(day: DayKey): void {
    const { text, name, origin, day: own } = this.input;
    if (own === undefined) this.change({ day, params: {} });
    else if (day !== own)
      this.show(this.kept(this.made(text, origin === 'own' ? name : `From day ${own}`, day)), 'push');
    this.solve();
  }

  generate(): void {
    const { day } = this.input;
    if (day === undefined) return;
    const names = this.inputsOf(day).map(({ name }) => name);
    let seed = 1;
    while (names.includes(generatedName(seed))) seed++;
    this.start({ day, seed });
  }

  canDelete(): boolean {
    return this.input.id !== `sample${this.input.day}` && !isBlank(this.input);
  }

  delete(): void {
    this.around.store.delete(this.input.id);
    this.open(this.find(this.input.day), 'replace');
  }

  solve(): void {
    const { text, day, params } = this.input;
    if (isBlank(this.input)) this.interrupt(IDLE);
    else this.start({ text, day, params });
  }

  stop(): void {
    this.interrupt({ ...this.outcome, state: 'stopped', workingHtml: this.films.html('it was stopped') });
  }

  interrupt(outcome: Outcome): void {
    this.around.solver.stop();
    this.tell(outcome);
  }

  receive(update: Update): void {
    switch (update.kind) {
      case 'generated': {
        const input = this.made(update.text, generatedName(update.seed), this.input.day);
        return this.open(this.kept({ ...input, origin: 'generated' }));
      }
      case 'day':
        if (this.input.day === undefined) this.change({ day: update.day, params: {} });
        if (this.fields.length === 0) this.fields = update.fields;
        return this.tell({ ...this.outcome, looksLike: update.looksLike, oddLines: update.oddLines });
      case 'frame':
        return this.films.add(update.change);
      case 'result':
        this.films.endPart(update.result);
        return this.tell({ ...this.outcome, result: update.result });
      case 'working':
        return this.tell({ ...this.outcome, state: 'done', workingHtml: this.films.html() + update.html });
      case 'failure':
        return this.tell({
          ...this.outcome,
          state: 'done',
          failure: update,
          workingHtml: this.films.html(update.message),
        });
    }
  }

  private made(text: string, name: string, day?: DayKey): PageInput {
    return { ...this.around.store.nextSlot(), day, text, params: {}, origin: 'own', name };
  }

  private kept(input: PageInput): PageInput {
    this.around.store.put(input);
    return input;
  }

  /** The input with this id, whatever day it has by now, or else the day's latest. */
  private find(day: DayKey | undefined, id = ''): PageInput {
    const listed = this.inputsOf(day);
    const named = this.around.store.get(id) ?? listed.find((input) => input.id === id);
    return named ?? listed.at(-1) ?? this.made('', 'Typed', day);
  }

  private open(input: PageInput, way: 'push' | 'replace' = 'push'): void {
    this.show(input, way);
    this.solve();
  }

  /** A sample or a generated input stays as it is, and the change goes to a copy. */
  private change(changes: Partial<PageInput>): void {
    const { origin } = this.input;
    const { store } = this.around;
    const changed = { ...this.input, ...changes };
    if (origin !== 'own') {
      const copy: PageInput = { ...changed, ...store.nextSlot(), origin: 'own', name: COPY_NAMES[origin] };
      return this.show(this.kept(copy), 'push');
    }
    const joinsList = isBlank(this.input) || changed.day !== this.input.day;
    this.show(this.kept(joinsList ? { ...changed, time: store.nextSlot().time } : changed), 'replace');
  }

  private show(input: PageInput, way: 'push' | 'replace'): void {
    if (input.day !== this.input.day) this.fields = [];
    this.input = input;
    this.around.address.write(input, way);
  }

  private start(job: Job): void {
    this.films = new Films();
    this.around.solver.start(job);
    this.tell({ state: 'solving' });
  }

  private tell(outcome: Outcome): void {
    this.outcome = outcome;
    this.around.onChange();
  }
}
