import { count } from '@aoc/core';
import { everyLine, type LooksUsual } from '@aoc/core/usual';

// Day 17's grid of digits, with one of them damaged, has letters on too few lines.
const looksUsual: LooksUsual = (glance) =>
  everyLine(glance, /^[a-z\d]+$/i) &&
  glance.lines.some((line) => /[a-z]\d|\d[a-z]/i.test(line)) &&
  3 * count(glance.lines, (line) => /[a-z]/i.test(line)) >= count(glance.lines, Boolean);

export default looksUsual;
