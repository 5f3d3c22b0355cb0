import type { Grid, Work } from '@aoc/core';
import { outlookOf } from './hubs';
import { legsOf, type Legs } from './legs';
import { Torch } from './torch';

const NONE = -1;
/** Finding a leg takes about as long as crossing this many tiles. */
const STEPS_PER_LEG = 4;

export interface Survey {
  readonly legs: Legs;
  /** Per leg, the leg that stands for its hub. */
  readonly hubs: Int32Array;
  /** An entry that lights the most tiles, and how many. */
  readonly best: number;
  readonly most: number;
}

/** Floods each hub once for all the entries that share it, and passes over entries that cannot win. */
export function survey(grid: Grid, work: Work): Survey {
  const torch = new Torch(grid);
  const legs = legsOf(grid, torch);
  const { entries } = legs;
  const { hubs, ceilings } = outlookOf(legs, grid.width * grid.height);
  let favourite = 0;
  for (let entry = 1; entry < entries; entry++) if (ceilings[entry] > ceilings[favourite]) favourite = entry;

  // Each hub's entries, as a linked list. The favourite goes first, to set a count that rules others out.
  const firstEntry = new Int32Array(legs.count).fill(NONE);
  const nextEntry = new Int32Array(entries);
  for (let turn = entries - 1; turn >= 0; turn--) {
    const entry = (favourite + turn) % entries;
    nextEntry[entry] = firstEntry[hubs[entry]];
    firstEntry[hubs[entry]] = entry;
  }

  const light = new Light(legs, torch, work);
  let best = favourite;
  let most = 0;
  for (let turn = 0, stamp = 0; turn < entries; turn++) {
    const first = (favourite + turn) % entries;
    if (firstEntry[hubs[first]] !== first) continue;
    let rivals = 0;
    for (let entry = first; entry !== NONE; entry = nextEntry[entry]) rivals += +(ceilings[entry] > most);
    if (rivals === 0) continue;
    // The hub's stamp is above those of all its entries, so its light stays on while theirs come and go.
    const hubStamp = stamp + rivals + 1;
    const shared = light.spread(hubs[first], hubStamp, 0);
    for (let entry = first; entry !== NONE; entry = nextEntry[entry]) {
      if (ceilings[entry] <= most) continue;
      const count = shared + light.spread(entry, ++stamp, most - shared);
      if (count > most) [best, most] = [entry, count];
    }
    stamp = hubStamp;
  }
  return { legs, hubs, best, most };
}

/** Floods the graph of legs. Legs are stamped just as tiles are. */
class Light {
  private readonly stamps: Int32Array;
  private readonly found: Int32Array;

  constructor(
    private readonly legs: Legs,
    private readonly torch: Torch,
    private readonly work: Work,
  ) {
    this.stamps = new Int32Array(legs.count);
    this.found = new Int32Array(legs.count);
  }

  /**
   * Lights a leg and all that it leads to, and tells how many tiles were dark. If the dark legs are too
   * short to light more than `toBeat`, it leaves the tiles alone and gives 0.
   */
  spread(first: number, stamp: number, toBeat: number): number {
    const { stamps, found, torch } = this;
    const { origins, headings, next, fanOut, lengths } = this.legs;
    if (stamps[first] >= stamp) return 0;
    stamps[first] = stamp;
    found[0] = first;
    let size = 1;
    let length = 0;
    for (let index = 0; index < size; index++) {
      const leg = found[index];
      length += lengths[leg];
      for (let onward = next[leg], stop = onward + fanOut[leg]; onward < stop; onward++) {
        if (stamps[onward] >= stamp) continue;
        stamps[onward] = stamp;
        found[size++] = onward;
      }
    }
    const canWin = length > toBeat;
    this.work.spend(STEPS_PER_LEG * size + (canWin ? length : 0));
    if (!canWin) return 0;
    let newlyLit = 0;
    for (let index = 0; index < size; index++)
      newlyLit += torch.shine(origins[found[index]], headings[found[index]], stamp);
    return newlyLit;
  }
}
