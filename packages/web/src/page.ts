/** Holds what the page is about, which is a day and a draft, and what each of the user's actions does to those. */
import { drawCalendar, pageOf, showDay } from './day-view';
import { InputBox } from './input-box';
import type { Field, Job, Params, Update } from './messages';
import { bringIntoView, showStatus, showWorking, type Outcome } from './outcome-view';
import { showParams } from './params-view';
import { Solver } from './solver';
import { EMPTY_DRAFT, hidesAnswers, loadDraft, saveDraft, setHidesAnswers, type Draft } from './storage';
import { byId } from './view';

const IDLE: Outcome = { state: 'idle', warnings: [] };

const dayInAddress = (): number | undefined => pageOf(Number(/^#day(\d+)$/.exec(location.hash)?.[1]))?.day;
const isOwnInput = ({ origin, text, file }: Draft): boolean =>
  origin === 'own' && (text !== '' || file !== undefined);

export class Page {
  private day: number | undefined;
  private draft = EMPTY_DRAFT;
  /** What Undo brings back. */
  private replaced: Draft | undefined;
  private fields: readonly Field[] = [];
  private outcome = IDLE;
  /** How the day came to be open. A pick is `fresh` until an input of the user's has been solved under it. */
  private choice: 'fresh pick' | 'pick' | 'recognised' = 'recognised';
  /** The text is new, and which day it belongs to is not settled. Till then it is stored under none. */
  private isUnsettled = false;
  private seed = 0;
  private readonly hideSwitch = byId<HTMLInputElement>('hide');
  private readonly solver = new Solver(
    (update) => this.receive(update),
    (isBusy) => (byId<HTMLButtonElement>('stop').disabled = !isBusy),
  );
  private readonly box = new InputBox({
    onArrival: (text, file) => this.arrive(text, file),
    onEdit: (text, isWhole) => this.edit(text, isWhole),
    onSolve: () => this.solve(),
    onRefusal: (message) => this.interrupt({ ...IDLE, failure: { message } }),
  });

  listen(): void {
    const onClick = (id: string, action: () => void): void => byId(id).addEventListener('click', action);
    drawCalendar((day) => this.pick(day));
    byId('form').addEventListener('submit', (event) => {
      event.preventDefault();
      this.solve();
    });
    onClick('stop', () => {
      this.interrupt({ ...this.outcome, state: 'stopped' });
      byId('solve').focus({ preventScroll: true });
    });
    onClick('sample', () => this.replaceAndSolve(this.sampleDraft()));
    onClick('generate', () => {
      this.replace({ ...EMPTY_DRAFT, origin: 'generated' });
      this.solve({ seed: ++this.seed });
    });
    onClick('clear', () => this.replaceAndSolve({ ...EMPTY_DRAFT, params: this.ownParams() }));
    onClick('undo', () => this.replaceAndSolve(this.replaced ?? this.draft));
    this.hideSwitch.checked = hidesAnswers();
    this.hideSwitch.addEventListener('change', () => {
      setHidesAnswers(this.hideSwitch.checked);
      this.show(this.outcome, true);
    });
    addEventListener('popstate', () => this.open(dayInAddress()));
    this.open(dayInAddress());
  }

  /** A click on the calendar. Text whose day was only a guess of ours goes along, so that the guess can be put right. */
  private pick(day: number): void {
    const isGuessed = this.choice === 'recognised' && !isOwnInput(loadDraft(day) ?? EMPTY_DRAFT);
    if (isOwnInput(this.draft) && (this.isUnsettled || isGuessed || day === this.day))
      return this.solveAs(day);
    this.goTo(day);
    this.open(day);
  }

  private solveAs(day: number): void {
    const params = day === this.day ? this.draft.params : {};
    this.goTo(day);
    this.choice = 'pick';
    this.settle({ ...this.draft, params });
    this.solve();
  }

  /** Shows a day as it was left, or else with its sample. */
  private open(day: number | undefined): void {
    this.goTo(day);
    this.choice = day === undefined ? 'recognised' : 'fresh pick';
    this.isUnsettled = day === undefined;
    this.replaced = undefined;
    const stored = loadDraft(day);
    this.setDraft(stored && (stored.origin === 'own' || stored.text !== '') ? stored : this.sampleDraft());
    this.solveIfAny();
  }

  private goTo(day: number | undefined): void {
    if (day !== dayInAddress()) history.pushState(null, '', `#day${day}`);
    if (day !== this.day) this.showFields([]);
    this.day = day;
    showDay(day);
  }

  private sampleDraft(): Draft {
    const page = pageOf(this.day);
    return page
      ? { text: page.sample, origin: 'sample', params: page.sampleParams, hasSampleParams: true }
      : EMPTY_DRAFT;
  }

  private ownParams(): Params {
    return this.draft.hasSampleParams ? {} : this.draft.params;
  }

  private arrive(text: string, file?: Uint8Array): void {
    const dropsParams = this.draft.hasSampleParams && Object.keys(this.draft.params).length > 0;
    this.replace({ text, file, origin: 'own', params: this.ownParams() }, true);
    this.solve(
      undefined,
      dropsParams ? ["the sample's parameters went with it; these are the puzzle's own."] : [],
    );
  }

  private edit(text: string, isWhole: boolean): void {
    this.isUnsettled ||= isWhole;
    this.setDraft({
      ...this.draft,
      text,
      file: undefined,
      origin: 'own',
      params: isWhole ? this.ownParams() : this.draft.params,
    });
    if (isWhole) this.showFields(this.fields);
    this.markEdited();
  }

  private markEdited(): void {
    if (this.outcome.state !== 'idle' && this.outcome.state !== 'edited')
      this.interrupt({ ...IDLE, state: 'edited' });
  }

  private replace(draft: Draft, isUnsettled = this.day === undefined): void {
    this.replaced = this.draft.text === '' && !this.draft.file ? this.replaced : this.draft;
    this.isUnsettled = isUnsettled;
    this.setDraft(draft);
    this.showFields(this.fields);
  }

  private replaceAndSolve(draft: Draft): void {
    this.replace(draft);
    this.solveIfAny();
  }

  private settle(draft: Draft): void {
    if (this.isUnsettled) saveDraft(undefined, EMPTY_DRAFT);
    this.isUnsettled = false;
    this.setDraft(draft);
  }

  private setDraft(draft: Draft): void {
    this.draft = draft;
    this.box.show(draft);
    byId<HTMLButtonElement>('undo').disabled = this.replaced === undefined;
    saveDraft(this.isUnsettled && this.choice !== 'fresh pick' ? undefined : this.day, draft);
  }

  private solveIfAny(): void {
    if (this.draft.text === '' && !this.draft.file) this.interrupt(IDLE);
    else this.solve();
  }

  private solve(source: Job['source'] = this.draft.file ?? this.draft.text, warnings: string[] = []): void {
    const certainty =
      !this.isUnsettled || this.choice === 'fresh pick'
        ? 'chosen'
        : this.choice === 'pick'
          ? 'earlier choice'
          : 'unknown';
    this.show({ state: 'solving', warnings }, true);
    this.solver.start({ source, day: this.day, certainty, params: this.draft.params });
  }

  private interrupt(outcome: Outcome): void {
    this.solver.stop();
    this.show(outcome, true);
  }

  private receive(update: Update): void {
    switch (update.kind) {
      case 'text':
        return this.setDraft({ ...this.draft, text: update.text });
      case 'day':
        return this.enterDay(update);
      case 'result':
        this.show({ ...this.outcome, result: update.result });
        return bringIntoView();
      case 'working':
        // The answers stay as they are, as someone may be typing their own beside them.
        this.outcome = { ...this.outcome, state: 'done', workingHtml: update.html };
        byId('status').lastElementChild?.remove();
        showWorking(this.outcome, this.hideSwitch.checked);
        return bringIntoView();
      case 'failure':
        if (update.isDayOpen) byId('heading').textContent = '';
        this.show({ ...this.outcome, state: 'done', failure: update });
        if (update.place) this.box.pointAt(update.place, false);
        return bringIntoView();
    }
  }

  private enterDay({ day, fields, looksLike }: Update & { kind: 'day' }): void {
    const params = day === this.day ? this.draft.params : {};
    if (day !== this.day) this.choice = 'recognised';
    else if (this.choice === 'fresh pick' && this.isUnsettled) this.choice = 'pick';
    this.goTo(day);
    this.settle({ ...this.draft, params });
    this.showFields(fields);
    const changed = fields
      .filter(({ name, changesAnswer }) => changesAnswer && name in params)
      .map(({ name, about }) => `${about} is ${params[name]}`);
    const warnings = changed.length > 0 ? [`not the puzzle's own values: ${changed.join('; ')}.`] : [];
    this.show({ ...this.outcome, looksLike, warnings: [...this.outcome.warnings, ...warnings] });
  }

  private showFields(fields: readonly Field[]): void {
    this.fields = fields;
    showParams(fields, fields.length > 0 ? this.draft.params : {}, (params, solves) => {
      this.setDraft({ ...this.draft, params, hasSampleParams: false });
      if (!solves) return this.markEdited();
      this.showFields(fields);
      this.solveIfAny();
    });
  }

  private show(outcome: Outcome, withWorking = false): void {
    this.outcome = outcome;
    showStatus(outcome, this.hideSwitch.checked, {
      solveAs: (day) => this.solveAs(day),
      pointAt: (place) => this.box.pointAt(place, true),
    });
    if (withWorking) showWorking(outcome, this.hideSwitch.checked);
  }
}
