import type { Input, InputError, Work } from '@aoc/core';
import { lowestFirst, readBricks, Side, SIDES, type Bricks } from './bricks';
import { FootprintTree } from './footprint-tree';
import { FloorPlan, HeightMap } from './height-map';
import type { Merger, Skyline } from './skyline';
import { SparseSkyline } from './sparse-skyline';

export interface Snapshot {
  readonly bricks: Bricks;
  /** The bricks, lowest first. */
  readonly order: Int32Array;
  /** A plan of every cell where that is small, and a tree otherwise. */
  readonly floor: FloorPlan | FootprintTree;
}

export function parseSnapshot(input: Input): Snapshot {
  const bricks = readBricks(input);
  const snapshot = {
    bricks,
    order: lowestFirst(bricks),
    floor: FloorPlan.of(bricks) ?? new FootprintTree(bricks),
  };
  refuseOverlap(input, snapshot);
  return snapshot;
}

export function emptySkyline({ floor }: Snapshot, merger: Merger, work?: Work): Skyline {
  return floor instanceof FloorPlan ? new HeightMap(floor, merger) : new SparseSkyline(floor, merger, work);
}

const EARLIEST: Merger = { merge: Math.min };

/** Builds the skyline of the bricks where they hang. An earlier one that reaches a brick's bottom is in it. */
function refuseOverlap(input: Input, snapshot: Snapshot): void {
  const { bricks, order } = snapshot;
  const skyline = emptySkyline(snapshot, EARLIEST);
  for (let index = 0; index < order.length; index++) {
    const brick = order[index];
    const other = skyline.lookDown(brick);
    if (skyline.height >= bricks.sides[brick * SIDES + Side.MinZ]) throw overlap(input, bricks, brick, other);
    skyline.add(brick, bricks.sides[brick * SIDES + Side.MaxZ]);
  }
}

function overlap(input: Input, { sides, offsets }: Bricks, a: number, b: number): InputError {
  const cell = [Side.MinX, Side.MinY, Side.MinZ].map((side) =>
    Math.max(sides[a * SIDES + side], sides[b * SIDES + side]),
  );
  const found = `one that shares ${cell.join()} with the brick on line ${input.lineAt(offsets[Math.min(a, b)])}`;
  return input.expected(offsets[Math.max(a, b)], 'a brick in free space', found);
}
