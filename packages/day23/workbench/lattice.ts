/**
 * Draws a map like a real one. Corridors run between rooms, the tiles at odd coordinates. Each junction
 * gets a box of rooms and direct corridors to the boxes right of and below it; detours then fill the rest.
 */
import { times } from '@aoc/core';
import { drawGrid, type Random } from '@aoc/core/generate';

const FREE = -1;

type Point = readonly [x: number, y: number];

class Drawing {
  private readonly side: number;
  private readonly tiles: string[];
  /** For each room's tile: the next room along its corridor, or FREE. */
  private readonly next: Int32Array;
  /** Rooms whose step onward may still become a detour. */
  private readonly loose: number[] = [];

  constructor(rooms: number) {
    this.side = 2 * rooms + 1;
    this.tiles = new Array<string>(this.side * this.side).fill('#');
    this.next = new Int32Array(this.tiles.length).fill(FREE);
    this.tiles[1] = this.tiles[this.tiles.length - 2] = '.';
  }

  /** Straight lines from point to point, with a slope at each end that is a junction. */
  dig(points: readonly Point[], slopeFirst: boolean, slopeLast: boolean): void {
    const [first, ...corners] = points.map(([x, y]) => (2 * y + 1) * this.side + 2 * x + 1);
    const path = [first];
    for (const corner of corners) {
      const from = path[path.length - 1];
      const step = Math.sign(corner - from) * (Math.abs(corner - from) < this.side ? 2 : 2 * this.side);
      for (let room = from; room !== corner; room += step) path.push(room + step);
    }
    for (let index = 1; index < path.length; index++) {
      const [from, to] = [path[index - 1], path[index]];
      this.link(from, to);
      const isSlope = (index === 1 && slopeFirst) || (index === path.length - 1 && slopeLast);
      if (isSlope) this.tiles[(from + to) / 2] = to - from === 2 ? '>' : 'v';
      else this.loose.push(from);
    }
  }

  /** Pushes steps sideways into pairs of free rooms, until none can be. */
  wind(random: Random): void {
    const { loose, next } = this;
    while (loose.length > 0) {
      const pick = random.integer(0, loose.length - 1);
      const from = loose[pick];
      const to = next[from];
      const across = (Math.abs(to - from) === 2 ? 2 * this.side : 2) * (random.chance(0.5) ? 1 : -1);
      const shift = [across, -across].find((by) => this.isFree(from + by) && this.isFree(to + by));
      if (shift === undefined) {
        loose[pick] = loose[loose.length - 1];
        loose.pop();
        continue;
      }
      this.tiles[(from + to) / 2] = '#';
      this.link(from, from + shift);
      this.link(from + shift, to + shift);
      this.link(to + shift, to);
      loose.push(from + shift, to + shift);
    }
  }

  toString(): string {
    return drawGrid(this.side, this.side, (x, y) => this.tiles[y * this.side + x]);
  }

  private link(from: number, to: number): void {
    this.next[from] = to;
    this.tiles[from] = this.tiles[(from + to) / 2] = this.tiles[to] = '.';
  }

  /** A step off the left or right edge lands on an even column. */
  private isFree(room: number): boolean {
    return (room % this.side) % 2 === 1 && this.tiles[room] === '#';
  }
}

/** A `size` x `size` lattice on `rooms` x `rooms` rooms, which must be more than twice as many. */
export function drawLattice(random: Random, rooms: number, size: number): string {
  const boxStart = (box: number): number => Math.ceil((box * rooms) / size);
  const boxEnd = (box: number): number => boxStart(box + 1) - 1;
  // A box's last row and column are kept for bends, and the first of all for the way in.
  const margin = Math.floor(rooms / size / 5);
  const within = (box: number): number =>
    random.integer(Math.max(1, boxStart(box) + margin), boxEnd(box) - 1 - margin);
  const points = times(size, (row) => times(size, (column): Point => [within(column), within(row)]));
  const last = size - 1;
  // Only two corridors meet in the top right and bottom left corners.
  const isJunction = (row: number, column: number): boolean => Math.abs(row - column) !== last;

  const drawing = new Drawing(rooms);
  const dig = (from: Point, bends: Point[], to: Point, slopeFirst: boolean, slopeLast: boolean): void =>
    drawing.dig([from, ...bends, to], slopeFirst, slopeLast);
  dig([0, 0], [[points[0][0][0], 0]], points[0][0], false, true);
  dig(points[last][last], [[points[last][last][0], rooms - 1]], [rooms - 1, rooms - 1], true, false);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const here = points[row][column];
      if (column < last) {
        const right = points[row][column + 1];
        const bends = [here, right].map(([, y]): Point => [boxEnd(column), y]);
        dig(here, bends, right, isJunction(row, column), isJunction(row, column + 1));
      }
      if (row < last) {
        const below = points[row + 1][column];
        const bends = [here, below].map(([x]): Point => [x, boxEnd(row)]);
        dig(here, bends, below, isJunction(row, column), isJunction(row + 1, column));
      }
    }
  }
  drawing.wind(random);
  return drawing.toString();
}
