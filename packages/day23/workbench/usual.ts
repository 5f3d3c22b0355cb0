import { isGridOf, type LooksUsual } from '@aoc/core/usual';

const looksUsual: LooksUsual = (glance) => isGridOf(glance, /^#[#.^>v<]+#$/i) && glance.has('^>vV<');

export default looksUsual;
