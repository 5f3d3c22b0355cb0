import { isGridOf, type LooksUsual } from '@aoc/core/usual';

const looksUsual: LooksUsual = (glance) => isGridOf(glance, /^[./\\|-]+$/) && glance.has('/\\|-');

export default looksUsual;
