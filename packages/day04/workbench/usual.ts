import { everyLine, type LooksUsual } from '@aoc/core/usual';

const looksUsual: LooksUsual = (glance) => everyLine(glance, /^card +\d+ *:[\d ]+\|[\d ]+$/i);

export default looksUsual;
