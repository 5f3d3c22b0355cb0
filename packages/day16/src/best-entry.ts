import { groupBy, sortedBy, times, type FlatGrid, type Work } from '@aoc/core';
import { entryAt } from './contraption';
import { COUNTLESS, outlookOf } from './hubs';
import { networkOf } from './legs';
import { Torch } from './torch';

/** An entry that lights the most tiles. Each hub is flooded once, and entries that cannot win are passed over. */
export function bestEntry(grid: FlatGrid, work: Work): { entry: number; lit: number } {
  const network = networkOf(grid);
  const { hubs, ceilings } = outlookOf(network);
  const targets = network.targets.subarray(network.firstEntry);
  const lengths = network.lengths.subarray(network.firstEntry);
  const tileCount = grid.width * grid.height;

  /** An entry's ceiling includes its hub's, so once that has proved too high by `excess`, so is the entry's. */
  function ceilingOf(entry: number, excess = 0): number {
    const ahead = ceilings[targets[entry]];
    return ahead === COUNTLESS ? tileCount : Math.min(tileCount, lengths[entry] + ahead - excess);
  }

  // The most promising entries go first, to set a count that rules others out.
  const entries = sortedBy(
    times(targets.length, (entry) => entry),
    (entry) => -ceilingOf(entry),
  );
  const torch = new Torch(grid, work);
  let best = { entry: 0, lit: 0 };
  let stamp = 0;
  for (const [hub, rivals] of groupBy(entries, (entry) => hubs[targets[entry]])) {
    if (ceilingOf(rivals[0]) <= best.lit) break;
    // The hub's stamp is above those of all its entries, so its light stays on while theirs come and go.
    const hubStamp = stamp + rivals.length + 1;
    const shared = torch.shineFrom(network.splitters[hub], hubStamp);
    for (const entry of rivals) {
      if (ceilingOf(entry, ceilings[hub] - shared) <= best.lit) continue;
      const lit = shared + torch.shineIn(entryAt(grid, entry), ++stamp);
      if (lit > best.lit) best = { entry, lit };
    }
    stamp = hubStamp;
  }
  return best;
}
