import type { Input, InputError } from '@aoc/core';
import { readBricks, Side, SIDES, type Bricks } from './bricks';
import { drop } from './drop';
import { FootprintTree } from './footprint-tree';
import { FloorPlan, HeightMap } from './height-map';
import { overlapInPlanes, overlapOnMap, type Pair } from './overlap';
import { lowestFirst } from './sorting';
import type { Pile } from './support-tree';

/** Checking and indexing more bricks than this without a floor plan takes too long, and near 1 GiB. */
export const MOST_SPREAD_BRICKS = 2_500_000;

export interface Snapshot {
  readonly bricks: Bricks;
  /** The bricks, lowest first. */
  readonly order: Int32Array;
  /** On a floor small enough to map, the fall cannot reach a limit, so it is done once for both parts. */
  readonly mapped?: { readonly cells: number; readonly pile: Pile };
  /** Otherwise the footprints are in a tree, unless the bricks are too many. */
  readonly floor?: FootprintTree;
}

export function parseSnapshot(input: Input): Snapshot {
  const bricks = readBricks(input);
  const order = lowestFirst(bricks);
  const plan = FloorPlan.of(bricks);
  if (!plan && bricks.count > MOST_SPREAD_BRICKS) return { bricks, order };
  const overlap = plan ? overlapOnMap(bricks, order, plan) : overlapInPlanes(bricks);
  if (overlap) throw overlapError(input, bricks, overlap);
  if (!plan) return { bricks, order, floor: new FootprintTree(bricks) };
  const pile = drop(bricks, order, (supports) => new HeightMap(plan, supports));
  return { bricks, order, mapped: { cells: plan.area, pile } };
}

function overlapError(input: Input, { sides, offsets }: Bricks, [a, b]: Pair): InputError {
  const cell = [Side.MinX, Side.MinY, Side.MinZ].map((side) =>
    Math.max(sides[a * SIDES + side], sides[b * SIDES + side]),
  );
  const line = input.lineAt(offsets[Math.min(a, b)]);
  const found = `one that shares ${cell.join()} with the brick on line ${line}`;
  return input.expected(offsets[Math.max(a, b)], 'a brick in free space', found);
}
