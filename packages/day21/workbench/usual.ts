import { isGridOf, type LooksUsual } from '@aoc/core/usual';

const looksUsual: LooksUsual = (glance) => isGridOf(glance, /^[.#S]+$/i) && glance.has('Ss');

export default looksUsual;
