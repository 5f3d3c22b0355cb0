import { isGridOf, type LooksUsual } from '@aoc/core/usual';

const looksUsual: LooksUsual = (glance) =>
  isGridOf(glance, /^[\d.*#$%&+/=@-]+$/) && glance.has('.') && glance.has('123456789');

export default looksUsual;
