import type { LooksUsual } from '@aoc/core/usual';

// A glance may end in the middle of a step.
const looksUsual: LooksUsual = ({ lines }) =>
  /^([a-z]+(-|=\d+),)+[a-z]*(-|=\d*)?$/i.test(lines.join('').replaceAll(' ', ''));

export default looksUsual;
