import { isGridOf, type LooksUsual } from '@aoc/core/usual';

// Another day's grid of "#", with one tile damaged into a digit, has too few digits.
const looksUsual: LooksUsual = (glance) => {
  const howMany = (pattern: RegExp): number => glance.lines.join('').match(pattern)?.length ?? 0;
  return (
    isGridOf(glance, /^[\d.*#$%&+/=@-]+$/) &&
    glance.has('.') &&
    glance.has('123456789') &&
    2 * howMany(/\d/g) >= howMany(/#/g)
  );
};

export default looksUsual;
