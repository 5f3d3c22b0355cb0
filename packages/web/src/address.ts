/** The browser's history. The address names a day, such as `#day7` or `#2024-day06`, and each entry remembers which input was open. */
import { pageOf } from './day-view';
import type { Address } from './state';

export const browserAddress: Address = {
  read: () => ({
    day: pageOf(location.hash.replace(/^#(day(?=\d+$)0*)?/, ''))?.day,
    id: history.state?.id,
  }),
  write({ id, day }, way) {
    const hash = day === undefined ? '' : `#${typeof day === 'number' ? 'day' : ''}${day}`;
    const isSameInput = history.state?.id === id;
    // Each key that is typed comes here, and browsers limit how often the history may be written.
    if (isSameInput && location.hash === hash) return;
    const url = location.pathname + location.search + hash;
    if (way === 'push' && !isSameInput) history.pushState({ id }, '', url);
    else history.replaceState({ id }, '', url);
  },
};
