import { everyLine, type LooksUsual } from '@aoc/core/usual';

const looksUsual: LooksUsual = (glance) =>
  everyLine(glance, /^(\w+ *\{ *([xmas] *[<>].*, *)?\w+ *\}|\{ *x *=.*\})$/i);

export default looksUsual;
