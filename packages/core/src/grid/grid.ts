import { times } from '../collections/lists';
import { InputError } from '../day/errors';
import { alphabet, listChoices, NOT_IN_ALPHABET, type Alphabet } from '../parse/alphabet';
import { Byte } from '../parse/byte';
import { Input } from '../parse/input';
import { describeAt } from '../parse/place';
import { lines } from '../parse/text';
import { neighbours, OFFSETS, point, type Point } from './point';

/**
 * A rectangle of characters, reached by points.
 * @example
 * const maze = Grid.of(input);
 * const open = maze.neighbours(maze.find('S')).filter((at) => maze.get(at) !== '#');
 *
 * Underneath, for hot loops, it is one flat array of codes, `cells`, framed by `border` cells so that a step to
 * any of the eight neighbours needs no bounds check. One border column serves as both left and right edge:
 *
 *     B B B B
 *     B a b c      index + steps[direction] is the cell beside index
 *     B d e f
 *     B B B B B
 */
export class Grid {
  readonly stride: number;
  readonly cells: Uint8Array;
  /** Per direction, what one step adds to an index. */
  readonly steps: Int32Array;

  constructor(
    readonly width: number,
    readonly height: number,
    border = 0,
  ) {
    this.stride = width + 1;
    this.cells = new Uint8Array(this.stride * (height + 2) + 1);
    this.steps = Int32Array.of(-this.stride, 1, this.stride, -1);
    if (border !== 0) this.cells.fill(border);
  }

  /**
   * Reads a grid. Given `tiles`, any other character is an input error, and letters count in either case.
   * Without, anything goes, and if the text has spaces then short rows are filled with more.
   */
  static of(text: Input | string, tiles?: string, description = listChoices(tiles ?? '')): Grid {
    const input = typeof text === 'string' ? new Input(text) : text;
    if (tiles !== undefined) {
      const ownCodes = Object.fromEntries(Array.from(tiles, (tile) => [tile, tile.charCodeAt(0)]));
      return readGrid(input, alphabet(ownCodes, description));
    }
    const rows = lines(text).map((row) => row.trimEnd());
    if (!rows.some((row) => row.includes(' '))) return readGrid(input, ANY_TILE);
    const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
    return Grid.from(width, rows.length, ({ x, y }) => rows[y][x] ?? ' ');
  }

  /** @example Grid.from(3, 2, ({ x }) => (x === 0 ? '#' : '.')) */
  static from(width: number, height: number, tileAt: (at: Point) => string): Grid {
    const grid = new Grid(width, height);
    for (const at of grid.points()) grid.set(at, tileAt(at));
    return grid;
  }

  get topLeft(): Point {
    return point(0, 0);
  }

  get bottomRight(): Point {
    return point(this.width - 1, this.height - 1);
  }

  contains({ x, y }: Point): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  /** The character at a point, or undefined outside the grid. */
  get(at: Point): string | undefined {
    return this.contains(at) ? String.fromCharCode(this.at(at.x, at.y)) : undefined;
  }

  set(at: Point, tile: string): void {
    if (!this.contains(at)) throw new RangeError(`(${at.x}, ${at.y}) is outside the grid`);
    if (tile.length !== 1 || tile > '\xff')
      throw new RangeError(`a tile is one ASCII character, not "${tile}"`);
    this.cells[this.index(at.x, at.y)] = tile.charCodeAt(0);
  }

  /** The up to four points beside one that are in the grid; with `OFFSETS_8`, the up to eight round it. */
  neighbours(at: Point, offsets = OFFSETS): Point[] {
    return neighbours(at, offsets).filter((next) => this.contains(next));
  }

  /** Every point, row by row. */
  points(): Point[] {
    return times(this.width * this.height, (index) =>
      point(index % this.width, Math.floor(index / this.width)),
    );
  }

  /** The first point with this character. None is an input error. */
  find(tile: string): Point {
    const index = this.cells.indexOf(tile.charCodeAt(0));
    if (index < 0) throw new InputError(`expected "${tile}" in the grid, found none`);
    return this.pointAt(index);
  }

  /** Every point with this character, row by row. */
  findAll(tile: string): Point[] {
    const found: Point[] = [];
    this.forEachIndexOf(tile, (index) => found.push(this.pointAt(index)));
    return found;
  }

  /** As `findAll`, for a day that must take any size: it keeps no list. */
  forEachIndexOf(tile: string, visit: (index: number) => void): void {
    const code = tile.charCodeAt(0);
    for (let index = -1; (index = this.cells.indexOf(code, index + 1)) >= 0;) visit(index);
  }

  rows(): string[] {
    return times(this.height, (y) => times(this.width, (x) => this.get(point(x, y))).join(''));
  }

  columns(): string[] {
    return this.transposed().rows();
  }

  transposed(): Grid {
    const grid = new Grid(this.height, this.width, this.cells[0]);
    for (let y = 0; y < this.height; y++)
      for (let x = 0; x < this.width; x++) grid.cells[grid.index(y, x)] = this.at(x, y);
    return grid;
  }

  /** A new grid, with each character worked out from the old one and its point. */
  map(change: (tile: string, at: Point) => string): Grid {
    return Grid.from(this.width, this.height, (at) => change(String.fromCharCode(this.at(at.x, at.y)), at));
  }

  toString(): string {
    return this.rows().join('\n');
  }

  /** What `console.log` shows in Node. */
  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return this.toString();
  }

  index(x: number, y: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  x(index: number): number {
    return (index % this.stride) - 1;
  }

  y(index: number): number {
    return Math.floor(index / this.stride) - 1;
  }

  pointAt(index: number): Point {
    return point(this.x(index), this.y(index));
  }

  /** The code of a cell, or of the border round them. */
  at(x: number, y: number): number {
    return this.cells[this.index(x, y)];
  }

  /** For a grid read from an input: the offset in `input.bytes` of the cell at this index. */
  offset(index: number): number {
    return index - this.stride - 1;
  }
}

const ANY_TILE: Alphabet = {
  codes: Uint8Array.from({ length: 256 }, (_, code) =>
    code > Byte.Space && code <= Byte.Tilde ? code : NOT_IN_ALPHABET,
  ),
  description: 'a printable ASCII character',
};

/**
 * Reads the whole input as a grid whose cells hold an alphabet's codes, for a hot loop over `cells`.
 * @example readGrid(input, alphabet('0123456789', 'a digit'), WALL)
 */
export function readGrid(input: Input, tiles: Alphabet, border = 0): Grid {
  const { bytes, lineCount } = input;
  const width = bytes.indexOf(Byte.Newline);
  if (bytes.length !== (width + 1) * lineCount) throw gridError(input, tiles);
  const grid = new Grid(width, lineCount, border);
  for (let start = 0; start < bytes.length; start += width + 1) {
    // The newlines were counted, so with one after each row there is none inside a row.
    if (!copyRow(bytes, start, width, tiles.codes, grid.cells) || bytes[start + width] !== Byte.Newline)
      throw gridError(input, tiles);
  }
  return grid;
}

function copyRow(
  bytes: Uint8Array,
  start: number,
  width: number,
  codes: Uint8Array,
  cells: Uint8Array,
): boolean {
  for (let from = start, to = start + width + 2, end = start + width; from < end; from++, to++) {
    const code = codes[bytes[from]];
    if (code === NOT_IN_ALPHABET) return false;
    cells[to] = code;
  }
  return true;
}

/** The first fault of a grid that is known to have one, and that begins at offset `start`. */
export function gridError(input: Input, { codes, description }: Alphabet, start = 0): InputError {
  const { bytes } = input;
  const width = bytes.indexOf(Byte.Newline, start) - start;
  const asFirstRow = `the first row has ${width} ${width === 1 ? 'cell' : 'cells'}`;
  for (let at = start, x = 0; at < bytes.length; at++, x++) {
    if (bytes[at] === Byte.Newline) {
      if (x === 0) return input.expected(at, 'a row of the grid');
      if (x < width) return input.expected(at, `${description}, as ${asFirstRow}`);
      x = -1;
    } else if (codes[bytes[at]] === NOT_IN_ALPHABET) {
      return input.expected(
        at,
        description,
        describeAt(bytes.subarray(at, at + (bytes[at] < 128 ? 1 : 4)), 0),
      );
    } else if (x === width) {
      return input.expected(at, `the end of the line, as ${asFirstRow}`, input.quote(at, at + 1));
    }
  }
  throw new RangeError('the grid has no fault');
}

/** The index of the one cell with this character or code, such as the start. None, or a second, is an input error. */
export function onlyCell(input: Input, grid: Grid, tile: number | string, name = `"${tile}"`): number {
  const code = typeof tile === 'string' ? tile.charCodeAt(0) : tile;
  const first = grid.cells.indexOf(code);
  if (first < 0) throw new InputError(`expected one ${name}, found none`);
  const second = grid.cells.indexOf(code, first + 1);
  if (second >= 0) throw input.expected(grid.offset(second), `only one ${name}`, 'a second');
  return first;
}
