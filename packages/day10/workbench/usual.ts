import { isGridOf, type LooksUsual } from '@aoc/core/usual';

const looksUsual: LooksUsual = (glance) =>
  isGridOf(glance, /^[-|LJ7F.IOS]+$/i) && glance.has('Ss') && glance.has('LJFljf');

export default looksUsual;
