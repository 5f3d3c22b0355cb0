/** The inputs of the open day, and those that have no day yet. */
import { counted } from '@aoc/core/explain';
import type { PageState } from './state';
import type { PageInput, Store } from './storage';
import { byId, element } from './view';

const WHEN = new Intl.DateTimeFormat(undefined, {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: 'numeric',
});
/** Enough of its start to tell one input from another. */
const START = /\S.{0,11}/u;

function lineCount(text: string): number {
  const trimmed = text.trim();
  let count = 1;
  for (let at = trimmed.indexOf('\n'); at >= 0; at = trimmed.indexOf('\n', at + 1)) count++;
  return count;
}

function entryOf(
  { id, name, text, day, origin, time }: PageInput,
  state: PageState,
  isSaved: boolean,
): HTMLButtonElement {
  const facts = [
    counted(lineCount(text), 'line'),
    origin === 'own' && time > 0 && WHEN.format(time),
    day === undefined && 'no day yet',
    !isSaved && 'not saved',
  ];
  return element(
    'button',
    {
      type: 'button',
      value: id,
      ariaPressed: String(id === state.input.id),
      onclick: () => state.pick(day, id),
    },
    element('b', {}, name),
    ...(origin === 'own' ? [element('code', {}, START.exec(text)?.[0] ?? '')] : []),
    element('span', {}, facts.filter(Boolean).join(' · ')),
  );
}

export function showInputs(state: PageState, store: Store): void {
  const { day } = state.input;
  const list = byId('inputs');
  const [all, unsavedIds] = [store.inputs(), store.unsavedIds()];
  const inputs = [...state.inputsOf(day, all), ...(day === undefined ? [] : state.inputsOf(undefined, all))];
  const entries = inputs.map((input) => entryOf(input, state, !unsavedIds.includes(input.id)));
  // A click is lost if its button is replaced between the press and the release.
  if (entries.map(({ outerHTML }) => outerHTML).join('') !== list.innerHTML) {
    const focusedId = document.activeElement?.closest<HTMLButtonElement>('#inputs button')?.value;
    list.replaceChildren(...entries);
    entries.find(({ value }) => value === focusedId)?.focus({ preventScroll: true });
  }

  const ownDays = all.flatMap((input) => (input.origin === 'own' ? [String(input.day)] : []));
  for (const button of byId('calendar').querySelectorAll('button'))
    button.classList.toggle('has-input', ownDays.includes(button.value));
}
