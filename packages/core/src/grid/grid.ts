import { times } from '../collections/lists';
import { InputError } from '../day/errors';
import { checkedOptions, CONTENT, keyOf, type KeyOption } from '../keys/content';
import { KeyTable } from '../keys/key-table';
import { Input } from '../parse/input';
import { INSPECT, showValue } from '../show-value';
import { OFFSETS, type Point } from './point';
import { PointSet } from './point-set';
import { asciiTiles, readTiles } from './read-tiles';
import { requireGridSize, Tiles } from './tiles';

/** A tile, or a test that tells one. */
type Wanted<T> = T | ((tile: T, at: Point) => boolean);

export interface RegionOptions<T> extends KeyOption<T> {
  /** Which tiles touch: those in the four directions, unless it is `OFFSETS_8`. */
  readonly offsets?: readonly Point[];
}

/**
 * A rectangle of tiles, reached by points. The tiles are characters at first, and `map` makes them any value.
 * @example
 * const maze = Grid.of(input);
 * const open = maze.neighbours(maze.find('S')).filter((at) => maze.get(at) !== '#');
 */
export class Grid<T = string> {
  private readonly tiles: Tiles<T>;

  private constructor(
    readonly width: number,
    readonly height: number,
    tiles: T[] | string,
  ) {
    if (tiles?.length !== width * height) throw new TypeError('make a grid with Grid.of or Grid.from');
    this.tiles = new Tiles(width, height, tiles);
  }

  /** @example Grid.of([[1, 2], [3, 4]]) */
  static of<T>(rows: readonly (readonly T[])[]): Grid<T>;
  /**
   * Reads a grid. Given `tiles`, any other character is an input error, and a letter that is listed in only one
   * case counts in both. If spaces are among the tiles, short rows are filled with more.
   */
  static of(text: Input | string | readonly string[], tiles?: string, description?: string): Grid;
  static of(source: Input | string | readonly unknown[], tiles?: string, description?: string): object {
    const isText = typeof source === 'string' || source instanceof Input;
    if (!isText && !Array.isArray(source))
      throw new TypeError('a grid is made of a text, or of an array of rows');
    if (!isText && typeof source[0] === 'string') return Grid.of(source.join('\n'), tiles, description);
    // `map(Grid.of)` passes an index and a list.
    if (typeof tiles === 'number') tiles = description = undefined;
    const ascii = source instanceof Input && tiles !== undefined && asciiTiles(source, tiles);
    if (ascii) return new Grid<string>(ascii.length / source.lineCount, source.lineCount, ascii);
    const rows = isText ? readTiles(source, tiles, description) : (source as unknown[][]);
    if (rows.some((row) => !Array.isArray(row) || row.length !== rows[0].length))
      throw new RangeError('the rows of a grid must be lists of one length');
    return Grid.from(rows[0]?.length ?? 0, rows.length, ({ x, y }) => rows[y][x]);
  }

  /** @example Grid.from(3, 2, ({ x }) => (x === 0 ? '#' : '.')) */
  static from(width: number, height: number, tileAt: (at: Point) => string): Grid;
  static from<T>(width: number, height: number, tileAt: (at: Point) => T): Grid<T>;
  static from<T>(width: number, height: number, tileAt: (at: Point) => T): Grid<T> {
    requireGridSize(width, height);
    const tiles = new Array<T>(width * height);
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) tiles[y * width + x] = tileAt({ x, y });
    return new Grid(width, height, tiles);
  }

  get topLeft(): Point {
    return { x: 0, y: 0 };
  }

  get bottomRight(): Point {
    return { x: this.width - 1, y: this.height - 1 };
  }

  contains(at: Point): boolean {
    const { x, y } = at;
    if (!Number.isInteger(x) || !Number.isInteger(y))
      throw new TypeError(
        `a place in a grid is a point of two integers, but x is ${showValue(x)} and y is ${showValue(y)}`,
      );
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  /** The tile at a point, or undefined outside the grid. */
  get(at: Point): T | undefined {
    return this.contains(at) ? this.tiles.get(at.y * this.width + at.x) : undefined;
  }

  set(at: Point, tile: T): void {
    if (!this.contains(at)) throw new RangeError(`(${at.x}, ${at.y}) is outside the grid`);
    this.tiles.set(at.y * this.width + at.x, tile);
  }

  /** The up to four points beside one that are in the grid; with `OFFSETS_8`, the up to eight round it. */
  neighbours(at: Point, offsets = OFFSETS): Point[] {
    const inside: Point[] = [];
    for (const { x, y } of offsets) {
      const next = { x: at.x + x, y: at.y + y };
      if (this.contains(next)) inside.push(next);
    }
    return inside;
  }

  /** Every point, row by row. */
  points(): Point[] {
    return times(this.width * this.height, (index) => this.#pointOf(index));
  }

  /** The first point with this tile, or whose tile passes this test. None is an input error. */
  find(wanted: Wanted<T>): Point {
    for (const at of this.#matches(wanted)) return at;
    const name =
      typeof wanted === 'string' ? `"${wanted}"` : typeof wanted === 'number' ? wanted : 'such a tile';
    throw new InputError(`expected ${name} in the grid, found none`);
  }

  /** Every point with this tile, or whose tile passes this test, row by row. */
  findAll(wanted: Wanted<T>): Point[] {
    return [...this.#matches(wanted)];
  }

  /**
   * The areas of equal tiles that touch, in the order of their first points.
   * @example Grid.of('aab').regions().map(({ size }) => size) // [2, 1]
   */
  regions(options?: RegionOptions<T>): PointSet[] {
    const { offsets, key } = checkedOptions(options);
    const table = new KeyTable();
    const kinds = this.map<number | undefined>((tile) => table.add(keyOf(tile, key)));
    const regions: PointSet[] = [];
    for (const start of this.points()) {
      const kind = kinds.get(start);
      if (kind === undefined) continue;
      const region = new PointSet([start]);
      // The loop also comes to the points that it adds.
      for (const at of region) {
        kinds.set(at, undefined);
        for (const next of this.neighbours(at, offsets)) if (kinds.get(next) === kind) region.add(next);
      }
      regions.push(region);
    }
    return regions;
  }

  /** Each row is a string if the tiles are strings, and otherwise a list. */
  rows(this: Grid): string[];
  rows(): T[][];
  rows(): unknown[] {
    const { text } = this.tiles;
    if (text) return times(this.height, (y) => text.slice(y * this.width, (y + 1) * this.width));
    const rows = this.#rows();
    return rows.every((row) => row.every((tile) => typeof tile === 'string'))
      ? rows.map((row) => row.join(''))
      : rows;
  }

  columns(this: Grid): string[];
  columns(): T[][];
  columns(): unknown[] {
    return this.transposed().rows();
  }

  transposed(): Grid<T> {
    return Grid.from(this.height, this.width, ({ x, y }) => this.tiles.get(x * this.width + y));
  }

  copy(): Grid<T> {
    return new Grid(this.width, this.height, this.tiles.slice());
  }

  /** A new grid, with each tile worked out from the old one and its point. */
  map(change: (tile: T, at: Point) => string): Grid;
  map<Changed>(change: (tile: T, at: Point) => Changed): Grid<Changed>;
  map<Changed>(change: (tile: T, at: Point) => Changed): Grid<Changed> {
    const { width, height } = this;
    const tiles: (T | Changed)[] = this.tiles.slice();
    for (let y = 0, index = 0; y < height; y++)
      for (let x = 0; x < width; x++, index++) tiles[index] = change(tiles[index] as T, { x, y });
    return new Grid(width, height, tiles as Changed[]);
  }

  /** If some tile is wider than one character, the tiles stand in columns. */
  toString(): string {
    const rows = this.#rows().map((row) => row.map(String));
    const widest = rows.flat().reduce((most, tile) => Math.max(most, [...tile].length), 1);
    return rows
      .map((row) => (widest > 1 ? row.map((tile) => tile.padStart(widest)).join(' ') : row.join('')))
      .join('\n');
  }

  /** For a hot loop on characters: their codes, laid out as in a `FlatGrid`. Writing to it changes the grid. */
  get cells(): Uint8Array {
    return this.tiles.flat.cells;
  }

  /** Per direction, what one step adds to an index of `cells`. */
  get steps(): Int32Array {
    return this.tiles.flat.steps;
  }

  /** Where a place lies in `cells`. */
  index(x: number, y: number): number {
    return this.tiles.flat.index(x, y);
  }

  pointAt(index: number): Point {
    return this.tiles.flat.pointAt(index);
  }

  [CONTENT](): unknown {
    return [CONTENT, this.width, this.height, this.tiles.content()];
  }

  [INSPECT](): string {
    return this.toString();
  }

  #pointOf(index: number): Point {
    return { x: index % this.width, y: Math.floor(index / this.width) };
  }

  #rows(): T[][] {
    return times(this.height, (y) => this.tiles.slice(y * this.width, (y + 1) * this.width));
  }

  *#matches(wanted: Wanted<T>): Generator<Point> {
    const { tiles } = this;
    if (Object(wanted) !== wanted) {
      const lookalike = (
        typeof wanted === 'number' ? String(wanted) : /^\d+$/.test(String(wanted)) ? Number(wanted) : wanted
      ) as T;
      if (lookalike !== wanted && tiles.indexOf(wanted as T, 0) < 0 && tiles.indexOf(lookalike, 0) >= 0)
        throw new TypeError(
          `the grid has ${showValue(lookalike)}, and not ${showValue(wanted)}; \`map(Number)\` turns digits into numbers`,
        );
      for (let index = -1; (index = tiles.indexOf(wanted as T, index + 1)) >= 0;) yield this.#pointOf(index);
      return;
    }
    const test =
      typeof wanted === 'function' ? (wanted as (tile: T, at: Point) => boolean) : isEqualTo(wanted);
    for (let index = 0; index < this.width * this.height; index++) {
      const at = this.#pointOf(index);
      if (test(tiles.get(index), at)) yield at;
    }
  }
}

function isEqualTo(wanted: unknown): (value: unknown) => boolean {
  const table = new KeyTable();
  const id = table.add(wanted);
  return (value) => table.find(value) === id;
}
