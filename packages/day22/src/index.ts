/**
 * Day 22: Sand Slabs.
 *
 * Drop the bricks lowest first; each lands on the highest tops under it. Removing a brick drops another
 * just when every chain of supports from that one to the ground passes through it. That is dominance,
 * and it makes a tree, in which a brick's parent is the lowest common ancestor of those it rests on:
 *
 *     D D D            A
 *     B . C          / | \
 *     A A A         B  C  D      D outlasts B or C, but not A
 *
 * The leaves are safe to remove. A brick falls once for each brick above it in the tree, so part 2 is a
 * sum of depths, and nothing is ever removed or dropped twice.
 */
import { defineDay, Work, workParameter } from '@aoc/core';
import { Side, SIDES } from './bricks';
import { FloorPlan, HeightMap } from './height-map';
import type { Skyline } from './skyline';
import { parseSnapshot, type Snapshot } from './snapshot';
import { SparseSkyline } from './sparse-skyline';
import { SupportTree } from './support-tree';

export interface Pile {
  readonly supports: SupportTree;
  /** Per brick, its highest z once at rest. That is no more than it began with, so it is a safe integer. */
  readonly tops: Float64Array;
}

export function settle({ bricks, order, floor }: Snapshot, work: bigint): Pile {
  const { count, sides } = bricks;
  const supports = new SupportTree(count);
  const skyline: Skyline =
    floor instanceof FloorPlan
      ? new HeightMap(floor, supports)
      : new SparseSkyline(floor, supports, new Work(work, 'letting the bricks fall'));
  for (let index = 0; index < count; index++) {
    const brick = order[index];
    supports.attach(brick, skyline.lay(brick));
    const thickness = sides[brick * SIDES + Side.MaxZ] - sides[brick * SIDES + Side.MinZ] + 1;
    skyline.setTop(brick, skyline.height + thickness);
  }
  return { supports, tops: skyline.tops };
}

function safeBricks({ parents }: SupportTree): number {
  const isNeeded = new Uint8Array(parents.length);
  for (let brick = 1; brick < parents.length; brick++) isNeeded[parents[brick]] = 1;
  let safe = 0;
  for (let brick = 1; brick < parents.length; brick++) safe += 1 - isNeeded[brick];
  return safe;
}

/** The largest input holds under 2^25 bricks, so this sum stays under 2^49. */
function totalFalls({ depths }: SupportTree): number {
  let falls = 0;
  for (let brick = 1; brick < depths.length; brick++) falls += depths[brick] - 1;
  return falls;
}

export default defineDay({
  day: 22,
  title: 'Sand Slabs',
  params: { work: workParameter(150_000_000) },
  parse: parseSnapshot,
  part1: (snapshot, { work }) => safeBricks(settle(snapshot, work).supports),
  part2: (snapshot, { work }) => totalFalls(settle(snapshot, work).supports),
});
