import { everyLine, type LooksUsual } from '@aoc/core/usual';

// Day 11 has the same characters, in one sparse grid.
const looksUsual: LooksUsual = (glance) => {
  const cells = glance.lines.join('');
  const isDense = cells.replaceAll('.', '').length * 5 >= cells.length;
  return everyLine(glance, /^[.#]+$/) && !glance.has('SsOo>') && (isDense || glance.lines.includes(''));
};

export default looksUsual;
