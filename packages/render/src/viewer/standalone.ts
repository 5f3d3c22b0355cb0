/** The script of a page that `aoc explain --html` writes. */
import { inspect } from './index';

inspect(document);
