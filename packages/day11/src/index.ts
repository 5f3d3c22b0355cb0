/**
 * Day 11: Cosmic Expansion.
 *
 * A Manhattan distance is the sum of two distances along one axis each. So rather than visit the pairs,
 * ask of each row and column how many pairs step out of it: galaxies so far × galaxies still to come.
 *
 *     galaxies per column   2    0    1    3
 *     pairs stepping out   2×4  2×4  3×3   0
 *
 * A step out of an empty line is `expansion` long, and any other is 1.
 */
import { add, defineDay, multiply, Sum, type Exact } from '@aoc/core';
import { parseImage, type Image } from './image';

/** Counts are under 2^28. Split at this bit, their products stay far under 2^53, and a `Sum` rarely needs BigInt. */
const LOW_BITS = 14;

/** The steps that all pairs take out of the empty lines of an axis, or out of the others. */
export function stepsOutOf(kind: 'empty' | 'occupied', lines: Int32Array, galaxies: number): Exact {
  const wantsEmpty = kind === 'empty';
  const high = new Sum();
  const low = new Sum();
  for (let line = 0, before = 0; line < lines.length; line++) {
    before += lines[line];
    if ((lines[line] === 0) !== wantsEmpty) continue;
    const after = galaxies - before;
    high.add(before * (after >> LOW_BITS));
    low.add(before * (after & ((1 << LOW_BITS) - 1)));
  }
  return add(multiply(high.total, 1 << LOW_BITS), low.total);
}

function sumOfDistances({ galaxies, columns, rows }: Image, expansion: Exact): Exact {
  const along = (lines: Int32Array): Exact =>
    add(stepsOutOf('occupied', lines, galaxies), multiply(stepsOutOf('empty', lines, galaxies), expansion));
  return add(along(columns), along(rows));
}

export default defineDay({
  day: 11,
  title: 'Cosmic Expansion',
  params: {
    expansion: { default: 1_000_000n, min: 1n, about: 'how many lines an empty one becomes in part 2' },
  },
  parse: parseImage,
  part1: (image) => sumOfDistances(image, 2),
  part2: (image, { expansion }) => sumOfDistances(image, expansion),
});
