import { GROUND, Side, SIDES, type Bricks, type Numbers } from './bricks';
import type { Skyline } from './skyline';
import type { SupportTree } from './support-tree';

const MOST_CELLS_PER_BRICK = 4;
const SPARE_CELLS = 1024;
const LONGEST_MEAN_FOOTPRINT = 64;

/** Where the footprints lie on a map of the ground, row by row. */
export class FloorPlan {
  /** Per brick: its first cell, its last cell, and the step from one cell to the next. */
  readonly spans: Int32Array;
  /** Whether every height fits 32 bits. */
  readonly isNarrow: boolean;

  private constructor(
    { count, sides }: Bricks,
    left: number,
    front: number,
    width: number,
    readonly area: number,
  ) {
    const spans = new Int32Array(3 * (count + 1));
    for (let brick = 1, at = SIDES; brick <= count; brick++, at += SIDES) {
      spans[3 * brick] = (sides[at + Side.MinY] - front) * width + (sides[at + Side.MinX] - left);
      spans[3 * brick + 1] = (sides[at + Side.MaxY] - front) * width + (sides[at + Side.MaxX] - left);
      spans[3 * brick + 2] = sides[at + Side.MinY] === sides[at + Side.MaxY] ? 1 : width;
    }
    this.spans = spans;
    this.isNarrow = sides instanceof Int32Array;
  }

  /** Nothing if the bricks are so long or so far apart that a map would take more than linear time. */
  static of(bricks: Bricks): FloorPlan | undefined {
    const { count, sides } = bricks;
    let left = sides[SIDES + Side.MinX];
    let front = sides[SIDES + Side.MinY];
    let right = left;
    let back = front;
    let covered = 0;
    for (let at = SIDES; at <= count * SIDES; at += SIDES) {
      const minX = sides[at + Side.MinX];
      const minY = sides[at + Side.MinY];
      const maxX = sides[at + Side.MaxX];
      const maxY = sides[at + Side.MaxY];
      if (minX < left) left = minX;
      if (minY < front) front = minY;
      if (maxX > right) right = maxX;
      if (maxY > back) back = maxY;
      covered += maxX - minX + (maxY - minY) + 1;
    }
    const width = right - left + 1;
    const area = width * (back - front + 1);
    const fits =
      area <= SPARE_CELLS + MOST_CELLS_PER_BRICK * count && covered <= LONGEST_MEAN_FOOTPRINT * count;
    return fits ? new FloorPlan(bricks, left, front, width, area) : undefined;
  }
}

/** The skyline of a small floor: the top brick over every cell. */
export class HeightMap implements Skyline {
  readonly tops: Numbers;
  height = 0;
  private readonly spans: Int32Array;
  private readonly topBricks: Int32Array;

  constructor(
    { spans, area, isNarrow }: FloorPlan,
    private readonly supports: SupportTree,
  ) {
    this.tops = new (isNarrow ? Int32Array : Float64Array)(spans.length / 3);
    this.spans = spans;
    this.topBricks = new Int32Array(area).fill(GROUND);
  }

  lay(brick: number): number {
    const { spans, topBricks, tops } = this;
    const first = spans[3 * brick];
    const last = spans[3 * brick + 1];
    const step = spans[3 * brick + 2];
    let found = topBricks[first];
    let highest = found;
    topBricks[first] = brick;
    for (let cell = first + step; cell <= last; cell += step) {
      const below = topBricks[cell];
      topBricks[cell] = brick;
      const rise = tops[below] - tops[highest];
      // Which brick is higher cannot be guessed, so a mask picks it. Only a tie, which is rare, branches.
      if (+(rise === 0) & +(below !== highest)) found = this.supports.merge(found, below);
      const isHigher = (0 - +(rise > 0)) | 0;
      highest ^= (highest ^ below) & isHigher;
      found ^= (found ^ below) & isHigher;
    }
    this.height = tops[highest];
    return found;
  }

  setTop(brick: number, top: number): void {
    this.tops[brick] = top;
  }
}
