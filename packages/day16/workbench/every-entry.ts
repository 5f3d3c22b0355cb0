import { groupBy, times, type FlatGrid, type Work } from '@aoc/core';
import { countEntries, entryAt } from '../src/contraption';
import { outlookOf } from '../src/hubs';
import { networkOf } from '../src/legs';
import { Torch } from '../src/torch';

/** Per entry, the tiles that it lights. It shares each hub's light as `bestEntry` does, but passes over no entry. */
export function litFromEveryEntry(grid: FlatGrid, work: Work): Int32Array {
  const network = networkOf(grid);
  const { hubs } = outlookOf(network);
  const entries = times(countEntries(grid), (entry) => entry);
  const hubOf = (entry: number): number => hubs[network.targets[network.firstEntry + entry]];
  const torch = new Torch(grid, work);
  const lit = new Int32Array(entries.length);
  let stamp = 0;
  for (const [hub, itsEntries] of groupBy(entries, hubOf)) {
    const hubStamp = stamp + itsEntries.length + 1;
    const shared = torch.shineFrom(network.splitters[hub], hubStamp);
    for (const entry of itsEntries) lit[entry] = shared + torch.shineIn(entryAt(grid, entry), ++stamp);
    stamp = hubStamp;
  }
  return lit;
}
