/** The calendar, and what the page says of the open day whatever its input. */
import pages from 'virtual:day-pages';
import type { Params } from './messages';
import { byId, element } from './view';

export interface DayPage {
  readonly day: number;
  readonly title: string;
  /** These two come from the day's README. */
  readonly ideaHtml: string;
  readonly mistakesHtml: string;
  readonly sample: { readonly text: string; readonly params: Params };
}

const SITE_TITLE = 'aoc: Advent of Code, with the working shown';

export function pageOf(day: number | undefined): DayPage | undefined {
  return pages.find((page) => page.day === day);
}

export const sampleOf = (day: number): DayPage['sample'] => (pageOf(day) as DayPage).sample;

export function drawCalendar(onPick: (day: number) => void): void {
  const buttons = pages.map(({ day, title }) =>
    element(
      'button',
      {
        type: 'button',
        value: String(day),
        title,
        ariaLabel: `Day ${day}`,
        ariaPressed: 'false',
        onclick: () => onPick(day),
      },
      element('b', {}, String(day)),
      element('span', {}, title),
    ),
  );
  byId('calendar').replaceChildren(...buttons);
  byId('other-day').replaceChildren(
    ...pages.map(({ day, title }) => new Option(`Day ${day}: ${title}`, String(day))),
  );
}

export function showDay(day: number | undefined): void {
  const page = pageOf(day);
  const heading = page ? `Day ${page.day}: ${page.title}` : '';
  document.title = heading || SITE_TITLE;
  byId('heading').textContent = heading;
  for (const button of byId('calendar').querySelectorAll('button'))
    button.ariaPressed = String(Number(button.value) === day);
  byId<HTMLButtonElement>('generate').disabled = !page;
  const folded = (summary: string, innerHTML: string): HTMLElement =>
    element('details', {}, element('summary', {}, summary), element('div', { innerHTML }));
  byId('help').replaceChildren(
    ...(page
      ? [
          folded('The idea (a spoiler)', page.ideaHtml),
          folded('Mistakes that pass the example', page.mistakesHtml),
        ]
      : []),
  );
}
