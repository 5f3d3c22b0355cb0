import { everyLine, type LooksUsual } from '@aoc/core/usual';

const looksUsual: LooksUsual = (glance) => everyLine(glance, /^[2-9TJQKA]{5} +\d+$/i);

export default looksUsual;
