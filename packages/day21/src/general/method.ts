/**
 * Part 2 for any garden. Far enough out, a plot's copy some tiles on is a fixed number of steps farther. That
 * sorts all plots into a few families, which can be counted whatever the steps are (family.ts).
 *
 *     the row and column of S are clear     the families follow from one block
 *     they are not                          guess the families, and prove them     proof.ts
 *     few steps, or no proof found          walk                                   endless-walk.ts
 */
import type { Exact, Work } from '@aoc/core';
import { layersOfFirstRing } from '../block';
import type { Garden } from '../garden';
import { hasLanes } from '../lanes';
import { endingsAmong } from '../walk';
import { endlessLayers } from './endless-walk';
import { countEndings, Family } from './family';
import { familiesByProof } from './proof';

export function endingsInAnyGarden(garden: Garden, steps: bigint, work: Work): Exact {
  const plotsToWalk = 2 * Number(steps) ** 2;
  const families = hasLanes(garden) ? familiesByLanes(garden) : familiesByProof(garden, plotsToWalk, work);
  return families ? countEndings(families, steps, work) : endingsAmong(endlessLayers(garden, work), steps);
}

/** S, the four lanes that lead away from it, and the blocks between them. */
export function familiesByLanes(garden: Garden): Family[] {
  const blocks = new Family([garden.grid.width, garden.grid.height]);
  layersOfFirstRing(garden).forEach((plots, distance) => blocks.add(distance, plots));
  return [new Family([]).add(0, 1), new Family([1]).add(1, 4), blocks];
}
