import type { LooksUsual } from '@aoc/core/usual';

const looksUsual: LooksUsual = ({ lines }) =>
  /^seeds *: *\d[\d ]*$/i.test(lines[0]) || lines.some((line) => /^\w+-to-\w+ map:$/.test(line));

export default looksUsual;
