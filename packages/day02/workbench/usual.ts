import { everyLine, type LooksUsual } from '@aoc/core/usual';

const looksUsual: LooksUsual = (glance) => everyLine(glance, /^game +\d+ *: *\d+ +(red|green|blue)\b/i);

export default looksUsual;
