import { NoAnswer, type Work } from '@aoc/core';
import { blockFitsInMemory } from './block';
import type { Family } from './family';
import type { Garden } from './garden';
import { familiesByLanes, hasLanes } from './lanes';
import { familiesByProof } from './proof';

export const TASK = 'counting the plots of the endless garden';

type Method = { readonly name: 'lanes' | 'proof'; readonly families: Family[] } | { readonly name: 'walk' };

/** How to count part 2. */
export function chooseMethod(garden: Garden, steps: bigint, work: Work): Method {
  const plotsToWalk = 2 * Number(steps) ** 2;
  const lanes = hasLanes(garden);
  if (lanes && blockFitsInMemory(garden)) return { name: 'lanes', families: familiesByLanes(garden) };
  if (lanes && plotsToWalk > work.remaining) {
    throw new NoAnswer('limit', 'the garden is too large to map in memory, and the steps too many to walk');
  }
  const families = familiesByProof(garden, plotsToWalk, work);
  return families ? { name: 'proof', families } : { name: 'walk' };
}
