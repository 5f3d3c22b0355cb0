import { isGridOf, type LooksUsual } from '@aoc/core/usual';

const looksUsual: LooksUsual = (glance) => glance.lines.length > 1 && isGridOf(glance, /^\d{2,}$/);

export default looksUsual;
