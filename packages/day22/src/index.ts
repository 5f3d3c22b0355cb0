/**
 * Day 22: Sand Slabs.
 *
 * Bricks never pass each other, so the snapshot already shows which are under which. Drop them lowest first;
 * each lands on the highest tops under it. Removing a brick drops another just when every chain of supports
 * from that one to the ground passes through it. That makes a dominator tree, in which a brick's parent is the
 * lowest common ancestor of those it rests on:
 *
 *     D D D            A
 *     B . C          / | \
 *     A A A         B  C  D      D outlasts B or C, but not A
 *
 * The leaves are safe to remove. A brick falls once for each of its ancestors, so part 2 is a sum of
 * depths, and nothing is ever removed or dropped twice.
 */
import { count, defineDay, readLines, sortedBy, sumOf, type Input } from '@aoc/core';
import { overlapError, readBrick, type Brick } from './bricks';
import { bricksUnder, smallFloor } from './floor';
import { checkSpread, spreadBricksUnder } from './general/spread';
import { land, type Support } from './pile';

export interface Snapshot {
  /** Lowest first, so whatever a brick can land on comes before it. */
  readonly bricks: readonly Brick[];
  /** Per brick, the indexes of those under it. Undefined if the floor is too large for a map. */
  readonly under: readonly number[][] | undefined;
}

function readSnapshot(input: Input): Snapshot {
  const bricks = sortedBy(readLines(input, readBrick), ({ low }) => low.z);
  const floor = smallFloor(bricks);
  const under = floor && bricksUnder(bricks, floor);
  if (under) checkFloor(input, bricks, under);
  else checkSpread(input, bricks);
  return { bricks, under };
}

/** A brick that reaches up to the bottom of one above it shares a cube with that one. */
function checkFloor(input: Input, bricks: readonly Brick[], under: readonly number[][]): void {
  bricks.forEach((brick, index) => {
    for (const other of under[index])
      if (bricks[other].high.z >= brick.low.z) throw overlapError(input, brick, bricks[other]);
  });
}

/** The pile is in the order of the bricks. */
export function settle({ bricks, under }: Snapshot): Support[] {
  const pile: Support[] = [];
  bricks.forEach((brick, index) =>
    pile.push(land(brick, under?.[index] ?? spreadBricksUnder(bricks, index), pile)),
  );
  return pile;
}

function safeBricks(pile: readonly Support[]): number {
  const needed = new Set(pile.map(({ parent }) => parent));
  return count(pile, (brick) => !needed.has(brick));
}

export default defineDay({
  day: 22,
  title: 'Sand Slabs',
  pure: true,
  mostMiB: 16, // the records of each brick must fit in memory
  parse: readSnapshot,
  part1: (snapshot) => safeBricks(settle(snapshot)),
  part2: (snapshot) => sumOf(settle(snapshot), ({ depth }) => depth - 1),
});
