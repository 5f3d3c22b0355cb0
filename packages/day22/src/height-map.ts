import { Side, SIDES, type Bricks } from './bricks';
import type { Merger, Skyline } from './skyline';

const MOST_CELLS_PER_BRICK = 4;
const SPARE_CELLS = 1024;
const LONGEST_MEAN_FOOTPRINT = 64;

/** Where the footprints lie on a map of the ground, row by row. */
export class FloorPlan {
  /** Per brick: its first cell, its last cell, and the step from one cell to the next. */
  readonly spans: Int32Array;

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
  height = 0;
  private readonly spans: Int32Array;
  private readonly topBricks: Int32Array;
  private readonly tops: Float64Array;

  constructor(
    { spans, area }: FloorPlan,
    private readonly merger: Merger,
  ) {
    this.spans = spans;
    this.topBricks = new Int32Array(area);
    this.tops = new Float64Array(area);
  }

  lookDown(brick: number): number {
    const { spans, topBricks, tops } = this;
    const first = spans[3 * brick];
    const last = spans[3 * brick + 1];
    const step = spans[3 * brick + 2];
    let height = tops[first];
    let found = topBricks[first];
    for (let cell = first + step; cell <= last; cell += step) {
      if (tops[cell] > height) {
        height = tops[cell];
        found = topBricks[cell];
      } else if (tops[cell] === height && topBricks[cell] !== found) {
        found = this.merger.merge(found, topBricks[cell]);
      }
    }
    this.height = height;
    return found;
  }

  add(brick: number, top: number): void {
    const { spans, topBricks, tops } = this;
    const last = spans[3 * brick + 1];
    const step = spans[3 * brick + 2];
    for (let cell = spans[3 * brick]; cell <= last; cell += step) {
      topBricks[cell] = brick;
      tops[cell] = top;
    }
  }
}
