/** The script of a page that `aoc explain --html` writes. */
import { inspect } from './index';

inspect(document);
// Where the page opens with a film, its keys work at once.
document
  .querySelector<HTMLElement>('section:first-child > h2 + figure > .film')
  ?.focus({ preventScroll: true });
