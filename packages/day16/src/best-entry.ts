import { Work, type FlatGrid } from '@aoc/core';
import { entryAt } from './contraption';
import { requireMemory } from './general/memory';
import { COUNTLESS, outlookOf } from './hubs';
import { networkOf } from './legs';
import { Torch } from './torch';

const NONE = -1;

/** An entry that lights the most tiles. Each hub is flooded once, and entries that cannot win are passed over. */
export function bestEntry(grid: FlatGrid, workLimit: bigint): { entry: number; lit: number } {
  requireMemory(grid);
  const { splitters, fromSplitters, fromEntries } = networkOf(grid);
  const { hubs, ceilings } = outlookOf(fromSplitters);
  const { targets, lengths } = fromEntries;
  const tileCount = grid.width * grid.height;

  /** An entry's ceiling includes its hub's, so once that has proved too high by `excess`, so is the entry's. */
  function ceilingOf(entry: number, excess = 0): number {
    const ahead = ceilings[targets[entry]];
    return ahead === COUNTLESS ? tileCount : Math.min(tileCount, lengths[entry] + ahead - excess);
  }

  // Each hub's entries, as a linked list.
  const firstEntry = new Int32Array(splitters.length).fill(NONE);
  const nextEntry = new Int32Array(targets.length);
  let favourite = 0;
  for (let entry = 0; entry < targets.length; entry++) {
    nextEntry[entry] = firstEntry[hubs[targets[entry]]];
    firstEntry[hubs[targets[entry]]] = entry;
    if (ceilingOf(entry) > ceilingOf(favourite)) favourite = entry;
  }

  const torch = new Torch(grid, new Work(workLimit, 'following the beam from every edge tile'));
  let best = { entry: favourite, lit: 0 };
  // The favourite goes first, to set a count that rules others out.
  for (let turn = 0, stamp = 0; turn < splitters.length; turn++) {
    const hub = (hubs[targets[favourite]] + turn) % splitters.length;
    const rivals = turn === 0 ? [favourite] : [];
    for (let entry = firstEntry[hub]; entry !== NONE; entry = nextEntry[entry])
      if (entry !== favourite && ceilingOf(entry) > best.lit) rivals.push(entry);
    if (rivals.length === 0) continue;
    // The hub's stamp is above those of all its entries, so its light stays on while theirs come and go.
    const hubStamp = stamp + rivals.length + 1;
    const shared = torch.shineFrom(splitters[hub], hubStamp);
    for (const entry of rivals) {
      if (ceilingOf(entry, ceilings[hub] - shared) <= best.lit) continue;
      const lit = shared + torch.shineIn(entryAt(grid, entry), ++stamp);
      if (lit > best.lit) best = { entry, lit };
    }
    stamp = hubStamp;
  }
  return best;
}
