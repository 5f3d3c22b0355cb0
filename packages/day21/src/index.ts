/**
 * Day 21: Step Counter.
 *
 * Spare steps can be spent in pairs, going to and fro, so a walk of n steps can end on just those plots whose
 * distance from S is at most n and has n's parity. In the endless garden the distances repeat: far enough out,
 * a plot's copy some tiles on is a fixed number of steps farther. That sorts all plots into a few families,
 * which are counted as lattice points in triangles (family.ts), whatever n is.
 *
 *     S's row and column are clear     the families follow from one block     lanes.ts
 *     they are not                     guess the families, and prove them     proof.ts
 *     n is small, or no proof found    walk                                   walk.ts
 */
import { defineDay, Work, workParameter, type Exact } from '@aoc/core';
import { countEndings } from './family';
import { parseGarden, type Garden } from './garden';
import { chooseMethod, TASK } from './method';
import { walkEndlessly, walkWithinGrid } from './walk';

function endlessEndings(garden: Garden, steps: bigint, work: Work): Exact {
  const method = chooseMethod(garden, steps, work);
  return method.name === 'walk'
    ? walkEndlessly(garden, steps, work)
    : countEndings(method.families, steps, work);
}

export default defineDay({
  day: 21,
  title: 'Step Counter',
  params: {
    steps1: { default: 64n, min: 0n, about: 'steps in part 1, within the grid' },
    steps2: { default: 26501365n, min: 0n, about: 'steps in part 2, with the grid repeated without end' },
    work: workParameter(200_000_000),
  },
  parse: parseGarden,
  part1: (garden, { steps1 }) => walkWithinGrid(garden, steps1),
  part2: (garden, { steps2, work }) => endlessEndings(garden, steps2, new Work(work, TASK)),
});
