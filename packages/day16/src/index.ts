/**
 * Day 16: The Floor Will Be Lava.
 *
 * Cut the beams at the splitters. Each piece, a leg, runs through any mirrors to the next splitter or out of the
 * grid. It cannot circle for ever, as mirrors never merge two beams. Let a splitter shine out of both ends however
 * it is hit: met end-on, the extra beam only goes back the way that the light came. So part 1 is a flood that
 * follows the two legs of each lit splitter once, and needs no record of headings.
 *
 * A flood from every entry would do the same work over and over, because most light falls into one large
 * group of splitters that all light each other:
 *
 *     entry --> o --.   .--> o --.
 *                    > hub        o --> o --> out
 *     entry --------'   '--- o <-'
 *
 * So part 2 sorts the entries by the largest group that they reach, their hub, and floods from each hub
 * once. With that light left on, an entry only has to count the few tiles that it adds, and not even
 * those if all its legs, laid end to end, are too short to beat the best so far.
 */
import { defineDay, type FlatGrid } from '@aoc/core';
import { bestEntry } from './best-entry';
import { entryAt, parseContraption } from './contraption';
import { Torch } from './torch';

export function tilesLit(grid: FlatGrid, entry: number): number {
  return new Torch(grid).shineIn(entryAt(grid, entry), 1);
}

export default defineDay({
  day: 16,
  title: 'The Floor Will Be Lava',
  pure: true,
  work: { steps: 1e9, task: 'following the beam from every edge tile' },
  parse: parseContraption,
  part1: (grid) => tilesLit(grid, 0),
  part2: (grid, _, work) => bestEntry(grid, work).lit,
});
