/** The browser's history. The address names a day, such as `#day7`, and each entry remembers which input was open. */
import { pageOf } from './day-view';
import type { Address } from './state';

export const browserAddress: Address = {
  read: () => ({
    day: pageOf(Number(/^#day(\d+)$/.exec(location.hash)?.[1]))?.day,
    id: history.state?.id,
  }),
  write({ id, day }, way) {
    const url = location.pathname + location.search + (day === undefined ? '' : `#day${day}`);
    if (way === 'push' && history.state?.id !== id) history.pushState({ id }, '', url);
    else history.replaceState({ id }, '', url);
  },
};
