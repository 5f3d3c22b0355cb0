import type { Part, Place } from '@aoc/core';
import { judge } from '@aoc/core/case';
import { partKey, type Result } from '@aoc/core/run';
import { inspect } from '@aoc/render/viewer';
import type { Failure } from './messages';
import { button, byId, element, sentence } from './view';

/** What has come of the text in the box so far. */
export interface Outcome {
  readonly state: 'idle' | 'solving' | 'done' | 'stopped' | 'edited';
  readonly warnings: readonly string[];
  /** Another day whose inputs the text looks like. */
  readonly looksLike?: number;
  readonly result?: Result;
  readonly workingHtml?: string;
  readonly failure?: Failure;
}

export interface OutcomeActions {
  solveAs(day: number): void;
  pointAt(place: Place): void;
}

const STATE_WORDS: Partial<Record<Outcome['state'], string>> = {
  solving: 'Solving…',
  stopped: 'Stopped.',
  edited: 'The input or a parameter has changed. Press Solve for its answers.',
};

export function showStatus(
  { state, warnings, looksLike, result, failure }: Outcome,
  hidesAnswers: boolean,
  actions: OutcomeActions,
): void {
  const offers = [...(failure?.offers ?? []), ...(looksLike === undefined ? [] : [looksLike])];
  const words = STATE_WORDS[state];
  byId('status').replaceChildren(
    ...(result ? [resultView(result, hidesAnswers)] : []),
    ...(failure ? failureView(failure, actions) : []),
    ...(looksLike !== undefined && !failure
      ? [sentence(`this looks more like an input of day ${looksLike}.`, 'warning')]
      : []),
    ...offers.map((day) => button(`Solve it as day ${day}`, () => actions.solveAs(day))),
    ...warnings.map((warning) => sentence(warning, 'warning')),
    ...(words ? [sentence(words)] : []),
  );
  const caret = byId('status').querySelector<HTMLElement>('pre b');
  caret?.parentElement?.scrollTo(caret.offsetLeft - caret.parentElement.clientWidth / 2, 0);
}

/** The working adds up to the answers, so it is hidden with them. */
export function showWorking({ workingHtml }: Outcome, hidesAnswers: boolean): void {
  byId('working').innerHTML = hidesAnswers ? '' : (workingHtml ?? '');
  inspect(byId('working'));
}

/** On a phone the result lies below the calendar, out of sight. */
export function bringIntoView(): void {
  if (byId('status').getBoundingClientRect().bottom > innerHeight)
    byId('outcome').scrollIntoView({ block: 'start' });
}

function resultView(result: Result, hidesAnswers: boolean): HTMLElement {
  const entry = (term: string, value: HTMLElement): HTMLElement =>
    element('div', {}, element('dt', {}, term), value);
  const answers = ([1, 2] as const).flatMap((part) => {
    const [id, answer] = [partKey(part), result[partKey(part)]];
    if (answer === undefined) return [];
    if (answer === null)
      return entry(
        `Part ${part}`,
        element('dd', { id, className: 'reason' }, `no answer: ${result.reasons?.[id]?.message}`),
      );
    return entry(
      `Part ${part}`,
      hidesAnswers ? guessView(part, answer) : element('dd', { id, className: 'main' }, answer),
    );
  });
  const ms = Object.values(result.ms).reduce((sum, phase) => sum + phase);
  const time = element('dd', { id: 'time' }, ms < 0.1 ? 'under 0.1 ms' : `${ms.toFixed(1)} ms`);
  return element('dl', { className: 'answers' }, ...answers, entry('Time', time));
}

function guessView(part: Part, answer: string): HTMLElement {
  const field = element('input', {
    ariaLabel: `Your answer to part ${part}`,
    placeholder: 'Your answer',
    size: 16,
    autocomplete: 'off',
  });
  const verdict = element('output', { id: `verdict${part}` });
  field.addEventListener('input', () => verdict.replaceChildren());
  const form = element(
    'form',
    { className: 'row' },
    field,
    element('button', { ariaLabel: `Check part ${part}` }, 'Check'),
    verdict,
  );
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const typed = field.value.trim();
    verdict.textContent = /^-?\d+$/.test(typed) ? judge(String(BigInt(typed)), answer) : 'type digits only';
    verdict.className = verdict.textContent === 'right' ? 'good' : 'bad';
  });
  return element('dd', { className: 'guess' }, form);
}

function failureView({ message, place }: Failure, { pointAt }: OutcomeActions): HTMLElement[] {
  if (!place) return [sentence(message, 'bad')];
  const gutter = `${place.line} | `;
  const caret = [' '.repeat(gutter.length + place.caret), element('b', { className: 'bad' }, '^')];
  return [
    sentence(`line ${place.line}, column ${place.column}: ${message}`, 'bad'),
    element('pre', {}, gutter + place.excerpt, element('br', {}), ...caret),
    button(`Go to line ${place.line}`, () => pointAt(place)),
  ];
}
