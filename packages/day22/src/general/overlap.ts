/** Two ways to find a pair of bricks that share a cell. */
import { GROUND, Side, SIDES, type Bricks } from './bricks';
import type { FloorPlan } from './height-map';
import { RankSet } from './rank-set';
import { sortedBy } from './sorting';

export type Pair = readonly [number, number];

/** Lays the bricks where they hang, lowest first. One that reaches up to a later one's bottom is in it. */
export function overlapOnMap(
  { sides }: Bricks,
  order: Int32Array,
  { spans, area }: FloorPlan,
): Pair | undefined {
  const topBricks = new Int32Array(area).fill(GROUND);
  for (let index = 0; index < order.length; index++) {
    const brick = order[index];
    const bottom = sides[brick * SIDES + Side.MinZ];
    const last = spans[3 * brick + 1];
    const step = spans[3 * brick + 2];
    for (let cell = spans[3 * brick]; cell <= last; cell += step) {
      const below = topBricks[cell];
      if (sides[below * SIDES + Side.MaxZ] >= bottom) return [brick, below];
      topBricks[cell] = brick;
    }
  }
  return undefined;
}

/** Two straight bricks stretch along two axes at most, so if they meet, both lie in one plane. */
export function overlapInPlanes(bricks: Bricks): Pair | undefined {
  const all = new Int32Array(bricks.count).map((_, index) => index + 1);
  return (
    sweepPlanes(bricks, all, Side.MinX, Side.MinY, Side.MinZ) ??
    sweepPlanes(bricks, all, Side.MinY, Side.MinX, Side.MinZ) ??
    sweepPlanes(bricks, all, Side.MinZ, Side.MinX, Side.MinY)
  );
}

/**
 * Moves a line `along` each plane in which `fixed` is constant. The bricks that the line is cutting are clear
 * of each other, so a new brick can only meet them if it meets the last to begin before its own far end.
 */
function sweepPlanes(
  bricks: Bricks,
  all: Int32Array,
  fixed: Side,
  across: Side,
  along: Side,
): Pair | undefined {
  const { sides } = bricks;
  const min = (brick: number, axis: Side): number => sides[brick * SIDES + axis];
  const max = (brick: number, axis: Side): number => sides[brick * SIDES + axis + Side.MaxX];
  const flat = all.filter((brick) => min(brick, fixed) === max(brick, fixed));
  const planeByPlane = (axis: Side): Int32Array => sortedBy(bricks, sortedBy(bricks, flat, axis), fixed);
  const ranked = planeByPlane(across);
  const ranks = new Int32Array(all.length + 1);
  ranked.forEach((brick, rank) => (ranks[brick] = rank));

  const beginsWithin = (rank: number, brick: number): boolean =>
    rank < ranked.length &&
    min(ranked[rank], fixed) === min(brick, fixed) &&
    min(ranked[rank], across) <= max(brick, across);
  /** A galloping search, as the answer is seldom far from the brick's own rank. */
  const lastRankWithin = (brick: number): number => {
    let rank = ranks[brick];
    let stride = 1;
    for (; beginsWithin(rank + stride, brick); stride *= 2) rank += stride;
    for (stride >>= 1; stride > 0; stride >>= 1) if (beginsWithin(rank + stride, brick)) rank += stride;
    return rank;
  };

  const cut = new RankSet(ranked.length);
  /** Bricks that the line has left behind are dropped only when they get in the way. */
  const lastStillCut = (brick: number): number => {
    for (let rank = cut.atMost(lastRankWithin(brick)); rank >= 0; rank = cut.atMost(rank)) {
      const other = ranked[rank];
      if (min(other, fixed) === min(brick, fixed) && max(other, along) >= min(brick, along)) return other;
      cut.remove(rank);
    }
    return GROUND;
  };

  for (const brick of planeByPlane(along)) {
    const other = lastStillCut(brick);
    if (other !== GROUND && max(other, across) >= min(brick, across)) return [brick, other];
    cut.add(ranks[brick]);
  }
  return undefined;
}
