import { isGridOf, type LooksUsual } from '@aoc/core/usual';

const looksUsual: LooksUsual = (glance) => isGridOf(glance, /^[O#.]+$/i) && glance.has('Oo');

export default looksUsual;
