/** The calendar, and what the page says of the open day whatever its input. */
import pages from 'virtual:day-pages';
import type { DayKey, Params } from './messages';
import { byId, element } from './view';

export interface DayPage {
  readonly day: DayKey;
  readonly heading: string;
  /** On its button, in large and in small letters. */
  readonly labels: readonly [string, string];
  readonly hasGenerator: boolean;
  /** From the README of one of our days. */
  readonly folds: readonly (readonly [summary: string, html: string])[];
  readonly sample?: { readonly text: string; readonly params: Params };
}

const SITE_TITLE = 'aoc: Advent of Code, with the working shown';

export function pageOf(day: DayKey | undefined): DayPage | undefined {
  return pages.find((page) => String(page.day) === String(day));
}

export const sampleOf = (day: DayKey): DayPage['sample'] => pageOf(day)?.sample;

export function drawCalendar(onPick: (day: DayKey) => void): void {
  const buttons = pages.map(({ day, heading, labels: [large, small] }) =>
    element(
      'button',
      {
        type: 'button',
        value: String(day),
        title: heading,
        ariaLabel: typeof day === 'number' ? `Day ${day}` : day,
        ariaPressed: 'false',
        onclick: () => onPick(day),
      },
      element('b', {}, large),
      element('span', {}, small),
    ),
  );
  byId('calendar').replaceChildren(...buttons);
  byId('other-day').replaceChildren(...pages.map(({ day, heading }) => new Option(heading, String(day))));
}

export function showDay(day: DayKey | undefined): void {
  const page = pageOf(day);
  const heading = page?.heading ?? '';
  document.title = heading || SITE_TITLE;
  byId('heading').textContent = heading;
  for (const button of byId('calendar').querySelectorAll('button'))
    button.ariaPressed = String(button.value === String(day));
  byId<HTMLButtonElement>('generate').disabled = !page?.hasGenerator;
  const folds = page?.folds.map(([summary, innerHTML]) =>
    element('details', {}, element('summary', {}, summary), element('div', { innerHTML })),
  );
  byId('help').replaceChildren(...(folds ?? []));
}
