import { Byte } from './byte';
import { InputError } from './errors';
import type { Input } from './input';
import { describeAt } from './place';

/** Which characters a grid may hold, and the code (0 to 254) that stands for each. */
export interface Alphabet {
  readonly codes: Uint8Array;
  readonly description: string;
  /** Matches lines in which every character is its own code. */
  readonly verbatim?: RegExp;
}

const NOT_A_CELL = 255;

/** Every character of a key gets that key's code, letters in either case: `alphabet({ '.IO': 0, '#': 1 }, …)`. */
export function alphabet(cells: Readonly<Record<string, number>>, description: string): Alphabet {
  const codes = new Uint8Array(256).fill(NOT_A_CELL);
  for (const [characters, code] of Object.entries(cells)) {
    const bothCases = characters.toLowerCase() + characters.toUpperCase();
    for (let index = 0; index < bothCases.length; index++) codes[bothCases.charCodeAt(index)] = code;
  }
  return { codes, description };
}

/**
 * An alphabet whose codes are the characters themselves, which lets a grid be copied whole. Any other
 * spelling, such as a letter's other case, gets the code of the character that it stands for.
 */
export function verbatimAlphabet(
  characters: string,
  description: string,
  otherSpellings: Readonly<Record<string, number>> = {},
): Alphabet {
  const own = Object.fromEntries([...characters].map((character) => [character, character.charCodeAt(0)]));
  const verbatim = new RegExp(`^[\\n${[...characters].map(escaped).join('')}]*$`);
  return { ...alphabet({ ...otherSpellings, ...own }, description), verbatim };
}

function escaped(character: string): string {
  return `\\x${character.charCodeAt(0).toString(16)}`;
}

/**
 * A rectangle in one flat array, framed by `border` cells so that a step to any of the eight neighbours
 * needs no bounds check. A step is ±1 or ±stride. One border column serves as both left and right edge:
 *
 *     B B B B
 *     B a b c
 *     B d e f
 *     B B B B B
 */
export class Grid {
  readonly stride: number;
  readonly cells: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
    border = 0,
  ) {
    this.stride = width + 1;
    this.cells = new Uint8Array(this.stride * (height + 2) + 1);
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

  at(x: number, y: number): number {
    return this.cells[this.index(x, y)];
  }

  /** For a grid read from an input: the offset in `input.bytes` of the cell at this index. */
  offset(index: number): number {
    return index - this.stride - 1;
  }
}

/** Reads the whole input as one grid. */
export function readGrid(input: Input, cellTypes: Alphabet, border = 0): Grid {
  const { bytes, lineCount } = input;
  const width = bytes.indexOf(Byte.Newline);
  if (bytes.length !== (width + 1) * lineCount) throw gridError(input, cellTypes);
  const grid = new Grid(width, lineCount, border);
  const isVerbatim = cellTypes.verbatim !== undefined && input.textIf(cellTypes.verbatim) !== undefined;
  if (isVerbatim) grid.cells.set(bytes, grid.index(0, 0));
  for (let start = 0, end = width; start < bytes.length; start = end + 1, end = start + width) {
    const isRow = isVerbatim || copyRow(bytes, start, width, cellTypes.codes, grid.cells);
    // The newlines were counted, so with one after each row there is none inside a row.
    if (!isRow || bytes[end] !== Byte.Newline) throw gridError(input, cellTypes);
    grid.cells[end + width + 2] = border;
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
    if (code === NOT_A_CELL) return false;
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
    } else if (codes[bytes[at]] === NOT_A_CELL) {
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

/** The index of the one cell with this code, such as the start. None, or a second, is an input error. */
export function onlyCell(input: Input, grid: Grid, code: number, name: string): number {
  const first = grid.cells.indexOf(code);
  if (first < 0) throw new InputError(`expected one ${name}, found none`);
  const second = grid.cells.indexOf(code, first + 1);
  if (second >= 0) throw input.expected(grid.offset(second), `only one ${name}`, 'a second');
  return first;
}
