/** Distances from S in a square of tiles round it, by paths that stay in that square. */
import { IntList, type Point } from '@aoc/core';
import { ROCK, type Garden } from '../garden';

/** A tile's place, or a move between tiles, counted in tiles from the one with S. */
export type Tile = Point;

/** Above every real distance, so that a minimum ignores them. */
export const UNREACHED = 2 ** 29;
const BLOCKED = UNREACHED + 1;

export class Survey {
  readonly stride: number;
  /** Framed by blocked cells, as a `FlatGrid` is. */
  readonly distances: Int32Array;

  constructor(
    readonly garden: Garden,
    readonly radius: number,
  ) {
    const { grid, start } = garden;
    const side = 2 * radius + 1;
    this.stride = side * grid.width + 1;
    this.distances = new Int32Array(this.stride * (side * grid.height + 2) + 1).fill(BLOCKED);
    const top = this.corner({ x: -radius, y: -radius });
    for (let y = 0; y < grid.height; y++) {
      for (let x = 0; x < side * grid.width; x++) {
        if (grid.at(x % grid.width, y) !== ROCK) this.distances[top + y * this.stride + x] = UNREACHED;
      }
    }
    const band = grid.height * this.stride;
    for (let copy = 1; copy < side; copy++) this.distances.copyWithin(top + copy * band, top, top + band);
    this.flood(this.corner({ x: 0, y: 0 }) + grid.y(start) * this.stride + grid.x(start));
  }

  /** The index of a tile's top left cell. */
  corner({ x, y }: Tile): number {
    const { width, height } = this.garden.grid;
    return ((y + this.radius) * height + 1) * this.stride + (x + this.radius) * width + 1;
  }

  /** The distance to a point, counted from the top left of the tile with S; Infinity if it was not reached. */
  distanceTo({ x, y }: Point): number {
    const distance = this.distances[this.corner({ x: 0, y: 0 }) + y * this.stride + x];
    return distance < UNREACHED ? distance : Infinity;
  }

  /** Visits the cells of a tile that the flood reached. */
  eachReached(tile: Tile, visit: (distance: number, index: number) => void): void {
    const { width, height } = this.garden.grid;
    for (let y = 0, row = this.corner(tile); y < height; y++, row += this.stride) {
      for (let index = row; index < row + width; index++) {
        if (this.distances[index] < UNREACHED) visit(this.distances[index], index);
      }
    }
  }

  /** A neighbour that is one step nearer to S. */
  stepBack(index: number): number {
    const { distances, stride } = this;
    const nearer = distances[index] - 1;
    if (distances[index - 1] === nearer) return index - 1;
    if (distances[index + 1] === nearer) return index + 1;
    return distances[index - stride] === nearer ? index - stride : index + stride;
  }

  private flood(start: number): void {
    const { distances, stride } = this;
    const steps = [-stride, 1, stride, -1];
    let [layer, next] = [new IntList(), new IntList()];
    distances[start] = 0;
    for (layer.push(start); layer.length > 0; [layer, next] = [next, layer]) {
      while (layer.length > 0) {
        const from = layer.pop();
        for (const step of steps) {
          if (distances[from + step] !== UNREACHED) continue;
          distances[from + step] = distances[from] + 1;
          next.push(from + step);
        }
      }
    }
  }
}
