import { isGridOf, type LooksUsual } from '@aoc/core/usual';

const looksUsual: LooksUsual = (glance) =>
  isGridOf(glance, /^#[#.^>v<]+#$/i) && /^#+\.#+$/.test(glance.lines[0]) && glance.has('^>vV<');

export default looksUsual;
