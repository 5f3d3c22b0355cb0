import { count } from '@aoc/core';
import { extended, GOAL, leadsFrom, leadsTo, otherEnd, START, type Network, type Walk } from './network';

/**
 * The longest walk where no cycle lies on the way. A junction's longest walk is known once every way into it
 * has been tried (Kahn's order). A cycle keeps the goal waiting, and then the result is undefined.
 */
export function longestDownhill({ around }: Network): Walk | undefined {
  const untried = around.map((corridors, junction) =>
    count(corridors, (corridor) => leadsTo(corridor, junction)),
  );
  const longest = around.map((): Walk => ({ length: 0 }));
  const known = [START];
  for (const junction of known) {
    if (junction === GOAL) return longest[GOAL];
    for (const corridor of around[junction]) {
      if (!leadsFrom(corridor, junction)) continue;
      const next = otherEnd(corridor, junction);
      const walk = extended(longest[junction], corridor);
      if (walk.length > longest[next].length) longest[next] = walk;
      if (--untried[next] === 0) known.push(next);
    }
  }
  return undefined;
}
