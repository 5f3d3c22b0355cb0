import type { Place } from '@aoc/core';
import { counted } from '@aoc/core/explain';
import { inspect } from '@aoc/render/viewer';
import type { Failure } from './messages';
import type { Outcome, PageState } from './state';
import { button, byId, element, sentence } from './view';

const STATE_WORDS: Partial<Record<Outcome['state'], string>> = {
  solving: 'Solving…',
  stopped: 'Stopped.',
  edited: 'The input or a parameter has changed. Press Solve for its answers.',
};

function warningsOf({ input: { day, params }, fields, outcome }: PageState, unsaved: number): string[] {
  const { looksLike, oddLines = [], result, failure } = outcome;
  const changed = fields
    .filter(({ name, changesAnswer }) => changesAnswer && name in params)
    .map(({ name, about }) => `${about} is ${params[name]}`);
  return [
    unsaved > 0 &&
      `this browser's storage is full or switched off. ${counted(unsaved, 'input is', 'inputs are')} not saved, and will be lost when you leave the page. It holds about 5 MB; deleting other inputs makes room.`,
    looksLike !== undefined && !failure && `this looks more like an input of day ${looksLike}.`,
    oddLines.length > 0 &&
      `this looks like an input of day ${day}, but for ${oddLines.length > 1 ? 'lines' : 'line'} ${oddLines.join(', ')}.`,
    result && changed.length > 0 && `not the puzzle's own values: ${changed.join('; ')}.`,
  ].filter((warning) => typeof warning === 'string');
}

export function showStatus(page: PageState, unsaved: number, pointAt: (place: Place) => void): void {
  const { state, failure } = page.outcome;
  const words = STATE_WORDS[state];
  byId('remarks').replaceChildren(
    ...(failure ? failureView(failure, pointAt) : []),
    ...warningsOf(page, unsaved).map((warning) => sentence(warning, 'warning')),
    ...(words ? [sentence(words)] : []),
  );
  const caret = byId('remarks').querySelector<HTMLElement>('pre b');
  caret?.parentElement?.scrollTo(caret.offsetLeft - caret.parentElement.clientWidth / 2, 0);
}

export function showWorking({ workingHtml = '' }: Outcome): void {
  byId('working').innerHTML = workingHtml;
  inspect(byId('working'));
}

/** On a phone the result lies below the calendar, out of sight. Whoever looks through the inputs stays with them. */
export function bringIntoView(): void {
  if (byId('inputs').contains(document.activeElement)) return;
  if (byId('day-choice').getBoundingClientRect().bottom > innerHeight)
    byId('outcome').scrollIntoView({ block: 'start' });
}

function failureView({ message, place }: Failure, pointAt: (place: Place) => void): HTMLElement[] {
  if (!place) return [sentence(message, 'bad')];
  const gutter = `${place.line} | `;
  const caret = [' '.repeat(gutter.length + place.caret), element('b', { className: 'bad' }, '^')];
  return [
    sentence(`line ${place.line}, column ${place.column}: ${message}`, 'bad'),
    element('pre', {}, gutter + place.excerpt, element('br', {}), ...caret),
    button(`Go to line ${place.line}`, () => pointAt(place)),
  ];
}
