import { everyLine, type LooksUsual } from '@aoc/core/usual';

const looksUsual: LooksUsual = (glance) => everyLine(glance, /^[.#?]+ +\d[\d, ]*$/);

export default looksUsual;
