/** Two ways to find a pair of bricks that share a cell. */
import { GROUND, Side, SIDES, type Bricks } from './bricks';
import { HeightMap, type FloorPlan } from './height-map';
import { RankSet } from './rank-set';
import type { Merger } from './skyline';

export type Pair = readonly [number, number];

const EITHER: Merger = { merge: (first) => first };

/** Lays the bricks where they hang, lowest first. One that reaches up to a later one's bottom is in it. */
export function overlapOnMap({ sides }: Bricks, order: Int32Array, plan: FloorPlan): Pair | undefined {
  const map = new HeightMap(plan, EITHER);
  for (let index = 0; index < order.length; index++) {
    const brick = order[index];
    const other = map.lay(brick);
    if (map.height >= sides[brick * SIDES + Side.MinZ]) return [brick, other];
    map.setTop(brick, sides[brick * SIDES + Side.MaxZ]);
  }
  return undefined;
}

/** Two straight bricks stretch along two axes at most, so if they meet, both lie in one plane. */
export function overlapInPlanes(bricks: Bricks, order: Int32Array): Pair | undefined {
  return (
    sweepPlanes(bricks, order, Side.MinX, Side.MinY, Side.MinZ) ??
    sweepPlanes(bricks, order, Side.MinY, Side.MinX, Side.MinZ) ??
    sweepPlanes(bricks, order, Side.MinZ, Side.MinX, Side.MinY)
  );
}

/**
 * Moves a line `along` each plane in which `fixed` is constant. The bricks that the line is cutting are clear
 * of each other, so a new brick can only meet them if it meets the last to begin before its own far end.
 */
function sweepPlanes(
  { sides }: Bricks,
  all: Int32Array,
  fixed: Side,
  across: Side,
  along: Side,
): Pair | undefined {
  const min = (brick: number, axis: Side): number => sides[brick * SIDES + axis];
  const max = (brick: number, axis: Side): number => sides[brick * SIDES + axis + Side.MaxX];
  const flat = all.filter((brick) => min(brick, fixed) === max(brick, fixed));
  const sortedBy = (axis: Side): Int32Array =>
    flat.slice().sort((a, b) => min(a, fixed) - min(b, fixed) || min(a, axis) - min(b, axis));
  const ranked = sortedBy(across);
  const ranks = new Int32Array(all.length + 1);
  ranked.forEach((brick, rank) => (ranks[brick] = rank));

  const lastRankWithin = (brick: number): number => {
    let low = ranks[brick];
    for (let high = ranked.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      const other = ranked[middle];
      if (min(other, fixed) === min(brick, fixed) && min(other, across) <= max(brick, across)) low = middle;
      else high = middle - 1;
    }
    return low;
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

  for (const brick of sortedBy(along)) {
    const other = lastStillCut(brick);
    if (other !== GROUND && max(other, across) >= min(brick, across)) return [brick, other];
    cut.add(ranks[brick]);
  }
  return undefined;
}
