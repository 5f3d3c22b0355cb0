import { GOAL, START, type Corridor, type Network } from './network';

/**
 * The corridors of the longest walk where no cycle lies on the way, so that no walk can meet itself.
 * A junction is settled once every way into it is (Kahn's order). A cycle keeps the goal waiting: undefined.
 */
export function longestDownhill({ around, corridors }: Network): Corridor[] | undefined {
  const waysIn = new Uint8Array(around.length);
  for (const corridor of corridors) {
    if (corridor.leadsTo(corridor.from)) waysIn[corridor.from]++;
    if (corridor.leadsTo(corridor.to)) waysIn[corridor.to]++;
  }
  const longest = new Int32Array(around.length);
  const cameBy = new Array<Corridor>(around.length);
  const settled = [START];
  for (const junction of settled) {
    for (const corridor of around[junction]) {
      if (!corridor.leadsFrom(junction)) continue;
      const next = corridor.otherEnd(junction);
      if (longest[junction] + corridor.length > longest[next]) {
        longest[next] = longest[junction] + corridor.length;
        cameBy[next] = corridor;
      }
      if (--waysIn[next] === 0) settled.push(next);
    }
  }
  if (!settled.includes(GOAL)) return undefined;

  const taken: Corridor[] = [];
  for (let junction = GOAL; junction !== START; junction = cameBy[junction].otherEnd(junction)) {
    taken.push(cameBy[junction]);
  }
  return taken;
}
