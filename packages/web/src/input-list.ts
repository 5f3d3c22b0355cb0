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

function factsOf({ text, day, origin, time }: PageInput): string[] {
  return [
    counted(text.trim().split('\n').length, 'line'),
    ...(origin === 'own' && time > 0 ? [WHEN.format(time)] : []),
    ...(day === undefined ? ['no day yet'] : []),
  ];
}

export function showInputs(state: PageState, store: Store): void {
  const { id: openId, day } = state.input;
  const list = byId('inputs');
  const focusedId = document.activeElement?.closest<HTMLButtonElement>('#inputs button')?.value;
  const inputs = [...state.inputsOf(day), ...(day === undefined ? [] : state.inputsOf(undefined))];
  const buttons = inputs.map((input) =>
    element(
      'button',
      {
        type: 'button',
        value: input.id,
        ariaPressed: String(input.id === openId),
        onclick: () => state.open(input),
      },
      element('b', {}, input.name),
      element(
        'span',
        {},
        [...factsOf(input), ...(store.unsavedIds().includes(input.id) ? ['not saved'] : [])].join(' · '),
      ),
    ),
  );
  list.replaceChildren(...buttons);
  buttons.find(({ value }) => value === focusedId)?.focus({ preventScroll: true });

  const ownDays = store.inputs().flatMap((input) => (input.origin === 'own' ? [String(input.day)] : []));
  for (const button of byId('calendar').querySelectorAll('button'))
    button.classList.toggle('has-input', ownDays.includes(button.value));
}
