/**
 * Day 22: Sand Slabs.
 *
 * Drop the bricks lowest first; each lands on the highest tops under it. Removing a brick drops another
 * just when every chain of supports from that one to the ground passes through it. That makes a dominator
 * tree, in which a brick's parent is the lowest common ancestor of those it rests on:
 *
 *     D D D            A
 *     B . C          / | \
 *     A A A         B  C  D      D outlasts B or C, but not A
 *
 * The leaves are safe to remove. A brick falls once for each of its ancestors, so part 2 is a sum of
 * depths, and nothing is ever removed or dropped twice.
 */
import { defineDay, workParameter, type Input } from '@aoc/core';
import { overlapError, readBricks, type Bricks } from './bricks';
import { overlapOnFloor, settleOnFloor, smallFloor, type Floor } from './floor';
import { overlapOfSpreadBricks } from './general/overlap';
import { settleSpreadBricks } from './general/settle';
import type { Pile } from './pile';

export interface Snapshot {
  readonly bricks: Bricks;
  /** Undefined if the bricks are spread too widely to keep a map of the floor. */
  readonly floor: Floor | undefined;
}

function readSnapshot(input: Input): Snapshot {
  const bricks = readBricks(input);
  const floor = smallFloor(bricks);
  const overlap = floor ? overlapOnFloor(bricks, floor) : overlapOfSpreadBricks(bricks);
  if (overlap) throw overlapError(input, bricks, overlap);
  return { bricks, floor };
}

export function settle({ bricks, floor }: Snapshot, work: bigint): Pile {
  return floor ? settleOnFloor(bricks, floor) : settleSpreadBricks(bricks, work);
}

function safeBricks({ parents }: Pile): number {
  const isNeeded = new Uint8Array(parents.length);
  for (let brick = 1; brick < parents.length; brick++) isNeeded[parents[brick]] = 1;
  let safe = 0;
  for (let brick = 1; brick < parents.length; brick++) safe += 1 - isNeeded[brick];
  return safe;
}

/** The largest input holds under 2^25 bricks, so this sum stays under 2^49. */
function totalFalls({ depths }: Pile): number {
  let falls = 0;
  for (let brick = 1; brick < depths.length; brick++) falls += depths[brick] - 1;
  return falls;
}

export default defineDay({
  day: 22,
  title: 'Sand Slabs',
  pure: true,
  params: { work: workParameter(150_000_000) },
  parse: readSnapshot,
  part1: (snapshot, { work }) => safeBricks(settle(snapshot, work)),
  part2: (snapshot, { work }) => totalFalls(settle(snapshot, work)),
});
