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
import { defineDay, NoAnswer, Work, workParameter } from '@aoc/core';
import { drop } from './drop';
import { MOST_SPREAD_BRICKS, parseSnapshot, type Snapshot } from './snapshot';
import { SparseSkyline } from './sparse-skyline';
import type { Pile, SupportTree } from './support-tree';

export function settle({ bricks, order, floor, mapped }: Snapshot, work: bigint): Pile {
  if (mapped) return mapped.pile;
  if (!floor) {
    const found = `${bricks.count} bricks are too long or too far apart for a height map`;
    throw new NoAnswer('limit', `${found}, and at most ${MOST_SPREAD_BRICKS} can be settled without one`);
  }
  return drop(
    bricks,
    order,
    (supports) => new SparseSkyline(floor, supports, new Work(work, 'letting the bricks fall')),
  );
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
