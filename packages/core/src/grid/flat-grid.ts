import { InputError } from '../day/errors';
import { NOT_IN_ALPHABET, type Alphabet } from '../parse/alphabet';
import { Byte } from '../parse/byte';
import type { Input } from '../parse/input';
import { requireTilesFit } from '../parse/limits';
import { describeAt } from '../parse/place';
import type { Point } from './point';

/**
 * For hot loops: a rectangle as one flat array of codes, `cells`, framed by `border` cells so that a step to any
 * of the eight neighbours needs no bounds check. One border column serves as both left and right edge:
 *
 *     B B B B
 *     B a b c      index + steps[direction] is the cell beside index
 *     B d e f
 *     B B B B B
 */
export class FlatGrid {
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
    return { x: this.x(index), y: this.y(index) };
  }

  /** The code of a cell, or of the border round them. */
  at(x: number, y: number): number {
    return this.cells[this.index(x, y)];
  }

  /** Visits the index of every cell with this code, row by row. */
  forEachIndexOf(code: number, visit: (index: number) => void): void {
    for (let index = -1; (index = this.cells.indexOf(code, index + 1)) >= 0;) visit(index);
  }

  /** For a grid read from an input: the offset in `input.bytes` of the cell at this index. */
  offset(index: number): number {
    return index - this.stride - 1;
  }
}

/**
 * Reads the whole input as a grid whose cells hold an alphabet's codes, for a hot loop over `cells`.
 * @example readGrid(input, alphabet('0123456789', 'a digit'), WALL)
 */
export function readGrid(input: Input, tiles: Alphabet, border = 0): FlatGrid {
  if (tiles.codes[Byte.Space] !== NOT_IN_ALPHABET)
    throw new TypeError('readGrid trims each row, so a space cannot be a tile; use Grid.of');
  const { bytes, lineCount } = input;
  const width = bytes.indexOf(Byte.Newline);
  if (bytes.length !== (width + 1) * lineCount) throw gridError(input, tiles);
  requireTilesFit(width, lineCount);
  const grid = new FlatGrid(width, lineCount, border);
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

export function firstRowHas(width: number): string {
  return `the first row has ${width} ${width === 1 ? 'cell' : 'cells'}`;
}

/** The first fault of a grid that is known to have one, and that begins at offset `start`. */
export function gridError(input: Input, { codes, description }: Alphabet, start = 0): InputError {
  const { bytes } = input;
  const width = bytes.indexOf(Byte.Newline, start) - start;
  const asFirstRow = firstRowHas(width);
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
export function onlyCell(input: Input, grid: FlatGrid, tile: number | string, name = `"${tile}"`): number {
  const code = typeof tile === 'string' ? tile.charCodeAt(0) : tile;
  const first = grid.cells.indexOf(code);
  if (first < 0) throw new InputError(`expected one ${name}, found none`);
  const second = grid.cells.indexOf(code, first + 1);
  if (second >= 0) throw input.expected(grid.offset(second), `only one ${name}`, 'a second');
  return first;
}
