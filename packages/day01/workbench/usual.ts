import { everyLine, type LooksUsual } from '@aoc/core/usual';

const looksUsual: LooksUsual = (glance) =>
  everyLine(glance, /^[a-z\d]+$/i) && glance.lines.some((line) => /[a-z]\d|\d[a-z]/i.test(line));

export default looksUsual;
