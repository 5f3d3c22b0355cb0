import { isGridOf, type LooksUsual } from '@aoc/core/usual';

// Day 13 has the same characters, but is far denser. Day 21 has its S below the lines that a glance shows.
const looksUsual: LooksUsual = (glance) => {
  const cells = glance.lines.join('');
  return (
    isGridOf(glance, /^[.#]+$/) && !glance.has('SsOo') && cells.replaceAll('.', '').length * 5 < cells.length
  );
};

export default looksUsual;
