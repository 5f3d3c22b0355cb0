/** Distances from S in a square of tiles round it, by paths that stay in that square. */
import { ROCK, type Garden } from './garden';

/** A tile's place, or a move between tiles, counted in tiles from the one with S. */
export interface Tile {
  readonly x: number;
  readonly y: number;
}

/** Above every real distance, so that a minimum ignores them. */
export const UNREACHED = 2 ** 29;
const BLOCKED = UNREACHED + 1;

export class Survey {
  readonly stride: number;
  /** Framed by blocked cells, as a `Grid` is. */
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
    this.distances[start] = 0;
    let layer = Int32Array.of(start);
    let next = new Int32Array(0);
    for (let size = 1, distance = 1; size > 0; distance++) {
      if (next.length < 4 * size) next = new Int32Array(8 * size);
      size = this.spread(layer, size, distance, next);
      [layer, next] = [next, layer];
    }
  }

  private spread(layer: Int32Array, size: number, distance: number, next: Int32Array): number {
    const { distances, stride } = this;
    let found = 0;
    for (let index = 0; index < size; index++) {
      const at = layer[index];
      if (distances[at - 1] === UNREACHED) distances[(next[found++] = at - 1)] = distance;
      if (distances[at + 1] === UNREACHED) distances[(next[found++] = at + 1)] = distance;
      if (distances[at - stride] === UNREACHED) distances[(next[found++] = at - stride)] = distance;
      if (distances[at + stride] === UNREACHED) distances[(next[found++] = at + stride)] = distance;
    }
    return found;
  }
}
