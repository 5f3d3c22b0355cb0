import type { LooksUsual } from '@aoc/core/usual';

const looksUsual: LooksUsual = ({ lines }) => /^seeds *: *\d[\d ]*$/i.test(lines[0]);

export default looksUsual;
