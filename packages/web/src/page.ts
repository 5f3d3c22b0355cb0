/** Joins the page's controls to its state, and draws what has changed. */
import { browserAddress } from './address';
import { AnswersView } from './answers-view';
import { drawCalendar, pageOf, sampleOf, showDay } from './day-view';
import { InputBox } from './input-box';
import { showInputs } from './input-list';
import { bringIntoView, showStatus, showWorking } from './outcome-view';
import { ParamsView } from './params-view';
import { Solver } from './solver';
import { PageState } from './state';
import { isBlank, Store } from './storage';
import { byId } from './view';

export class Page {
  private readonly store = new Store(() => localStorage);
  private readonly state: PageState = new PageState({
    store: this.store,
    address: browserAddress,
    solver: new Solver((update) => this.state.receive(update)),
    sampleOf,
    onChange: () => this.draw(),
  });
  private readonly box = new InputBox(this.state);
  private readonly params = new ParamsView(this.state);
  private readonly answers = new AnswersView();
  private readonly hideSwitch = byId<HTMLInputElement>('hide');
  private readonly dayChoice = byId<HTMLSelectElement>('other-day');
  private drawn: Pick<PageState, 'input' | 'outcome'> | undefined;

  listen(): void {
    const { state, store, hideSwitch } = this;
    const onClick = (id: string, action: () => void): void => byId(id).addEventListener('click', action);
    drawCalendar((day) => state.pick(day));
    byId('form').addEventListener('submit', (event) => {
      event.preventDefault();
      state.solve();
    });
    onClick('stop', () => {
      state.stop();
      byId('solve').focus({ preventScroll: true });
    });
    onClick('generate', () => state.generate());
    onClick('solve-as', () => state.solveAs(pageOf(this.dayChoice.value)?.day ?? 1));
    onClick('delete', () => {
      if (state.input.origin !== 'own' || confirm('Delete this input from the browser?')) state.delete();
    });
    hideSwitch.checked = store.hidesAnswers();
    // This takes the room now, so that the switch still reaches other tabs once inputs have filled the storage.
    store.setHidesAnswers(hideSwitch.checked);
    hideSwitch.addEventListener('change', () => {
      store.setHidesAnswers(hideSwitch.checked);
      this.draw();
    });
    const followOtherTabs = (): void => {
      hideSwitch.checked = store.hidesAnswers();
      state.followStore();
    };
    addEventListener('storage', followOtherTabs);
    // A page that Back wakes from the browser's cache has heard nothing of them.
    addEventListener('pageshow', ({ persisted }) => persisted && followOtherTabs());
    addEventListener('popstate', () => state.followAddress());
    state.followAddress();
  }

  /** The parts that hold a place, such as a zoomed picture or an open fold, are drawn again only if they must be. */
  private draw(): void {
    const { state, drawn, dayChoice } = this;
    const { input, outcome, fields } = state;
    const hidesAnswers = this.hideSwitch.checked;
    this.drawn = { input, outcome };

    if (input.day !== drawn?.input.day) showDay(input.day);
    // With no day, the choice stays on the one that the user came from.
    const likelyDay = outcome.looksLike ?? input.day;
    if (likelyDay && outcome !== drawn?.outcome) dayChoice.value = String(likelyDay);
    showInputs(state, this.store);
    this.box.show(input);
    this.params.show(fields, input.params);
    this.answers.show(input.id, outcome.result, hidesAnswers);
    showStatus(state, this.store.unsavedIds().length, (place) => this.box.pointAt(place, true));
    if (outcome.workingHtml !== drawn?.outcome.workingHtml) showWorking(outcome);
    byId('spoilers').hidden = hidesAnswers;
    byId('day-choice').hidden = isBlank(input);
    byId<HTMLButtonElement>('stop').disabled = outcome.state !== 'solving';
    byId<HTMLButtonElement>('delete').disabled = !state.canDelete();

    if (outcome === drawn?.outcome) return;
    if (outcome.failure?.place) this.box.pointAt(outcome.failure.place, false);
    if (outcome.result || outcome.failure) bringIntoView();
  }
}
