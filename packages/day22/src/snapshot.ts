import type { Input, InputError } from '@aoc/core';
import { lowestFirst, readBricks, Side, SIDES, type Bricks } from './bricks';
import { FootprintTree } from './footprint-tree';
import { FloorPlan } from './height-map';
import { overlapInPlanes, overlapOnMap, type Pair } from './overlap';

export interface Snapshot {
  readonly bricks: Bricks;
  /** The bricks, lowest first. */
  readonly order: Int32Array;
  /** A plan of every cell where that is small, and a tree otherwise. */
  readonly floor: FloorPlan | FootprintTree;
}

export function parseSnapshot(input: Input): Snapshot {
  const bricks = readBricks(input);
  const order = lowestFirst(bricks);
  const plan = FloorPlan.of(bricks);
  const overlap = plan ? overlapOnMap(bricks, order, plan) : overlapInPlanes(bricks, order);
  if (overlap) throw overlapError(input, bricks, overlap);
  return { bricks, order, floor: plan ?? new FootprintTree(bricks) };
}

function overlapError(input: Input, { sides, offsets }: Bricks, [a, b]: Pair): InputError {
  const cell = [Side.MinX, Side.MinY, Side.MinZ].map((side) =>
    Math.max(sides[a * SIDES + side], sides[b * SIDES + side]),
  );
  const line = input.lineAt(offsets[Math.min(a, b)]);
  const found = `one that shares ${cell.join()} with the brick on line ${line}`;
  return input.expected(offsets[Math.max(a, b)], 'a brick in free space', found);
}
