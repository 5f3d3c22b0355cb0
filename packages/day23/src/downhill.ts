import { count } from '@aoc/core';
import { GOAL, leadsFrom, leadsTo, otherEnd, START, type Network } from './network';

/**
 * The most steps where no cycle lies on the way. A junction's longest walk is known once every way into it
 * has been tried (Kahn's order). A cycle keeps the goal waiting, and then the result is undefined.
 */
export function longestDownhill({ around }: Network): number | undefined {
  const untried = around.map((corridors, junction) => count(corridors, (one) => leadsTo(one, junction)));
  const longest = around.map(() => 0);
  const known = [START];
  for (const junction of known) {
    for (const corridor of around[junction].filter((one) => leadsFrom(one, junction))) {
      const next = otherEnd(corridor, junction);
      longest[next] = Math.max(longest[next], longest[junction] + corridor.length);
      if (--untried[next] === 0) known.push(next);
    }
  }
  return known.includes(GOAL) ? longest[GOAL] : undefined;
}
