import { binarySearch, sortedBy } from '@aoc/core';
import { GROUND, numbered, type Axis, type Bricks, type Overlap } from '../bricks';
import { RankSet } from './rank-set';
import { MOST_SPREAD_BRICKS } from './settle';

/** Two straight bricks stretch along two axes at most, so if they meet, both lie in one plane. */
export function overlapOfSpreadBricks(bricks: Bricks): Overlap | undefined {
  const { low, lowestFirst: byZ } = bricks;
  // So many will not be settled either.
  if (byZ.length > MOST_SPREAD_BRICKS) return undefined;
  const all = numbered(byZ.length);
  const rising = {
    x: sortedBy(all, (brick) => low.x[brick]),
    y: sortedBy(all, (brick) => low.y[brick]),
    z: [...byZ],
  };
  return (
    sweepPlanes(bricks, rising, 'x', 'y', 'z') ??
    sweepPlanes(bricks, rising, 'y', 'x', 'z') ??
    sweepPlanes(bricks, rising, 'z', 'x', 'y')
  );
}

/**
 * Moves a line `along` each plane in which `fixed` is constant. The bricks that the line is cutting are clear
 * of each other, so a new brick can only meet them if it meets the last to begin before its own far end.
 */
function sweepPlanes(
  { low, high }: Bricks,
  rising: Readonly<Record<Axis, readonly number[]>>,
  fixed: Axis,
  across: Axis,
  along: Axis,
): Overlap | undefined {
  const plane = low[fixed];
  const isFlat = (brick: number): boolean => plane[brick] === high[fixed][brick];
  const planeByPlane = (axis: Axis): number[] =>
    sortedBy(rising[axis].filter(isFlat), (brick) => plane[brick]);
  const ranked = planeByPlane(across);
  const ranks = new Int32Array(plane.length);
  ranked.forEach((brick, rank) => (ranks[brick] = rank));
  const cut = new RankSet(ranked.length);

  /** Bricks that the line has left behind are dropped only when they get in the way. */
  function lastStillCut(brick: number): number {
    const isPast = (other: number): boolean =>
      plane[other] > plane[brick] || low[across][other] > high[across][brick];
    const firstPast = binarySearch(ranks[brick], ranked.length, (rank) => isPast(ranked[rank]));
    for (let rank = cut.atMost(firstPast - 1); rank >= 0; rank = cut.atMost(rank)) {
      const other = ranked[rank];
      if (plane[other] === plane[brick] && high[along][other] >= low[along][brick]) return other;
      cut.remove(rank);
    }
    return GROUND;
  }

  for (const brick of planeByPlane(along)) {
    const other = lastStillCut(brick);
    if (other !== GROUND && high[across][other] >= low[across][brick]) return [brick, other];
    cut.add(ranks[brick]);
  }
  return undefined;
}
