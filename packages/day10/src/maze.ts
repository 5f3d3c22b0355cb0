import { Byte, onlyCell, readGrid, verbatimAlphabet, type Grid, type Input } from '@aoc/core';

/** A pipe is the set of its two open sides. Opposite sides are two bits apart. */
export enum Side {
  North = 1,
  East = 2,
  South = 4,
  West = 8,
}

const START = 'S'.charCodeAt(0);

/** A tile is its character. */
const TILES = verbatimAlphabet('|-LJ7F.S', 'a pipe (|, -, L, J, 7, F), ground (., I, O) or S', {
  IO: Byte.Dot,
});

/** Each pipe's letter stands at the index that is its set of sides. */
export const PIPE_LETTERS = '   L |F  J- 7   ';

/** Per tile, its open sides: none for ground and for S. */
const SIDES_OF = new Uint8Array(128);
for (const letter of '|-LJ7F') SIDES_OF[letter.charCodeAt(0)] = PIPE_LETTERS.indexOf(letter);

export function sidesAt({ cells }: Grid, at: number): number {
  return SIDES_OF[cells[at]];
}

export interface Loop {
  /** The two sides by which it leaves S, which are the shape of S. */
  readonly sides: number;
  readonly length: number;
  /** The area within the line through the centres of its tiles. */
  readonly area: number;
}

export interface Maze {
  readonly grid: Grid;
  readonly start: number;
  /** The loops through S: up to two, as it has four sides. */
  readonly loops: readonly Loop[];
}

export function parseMaze(input: Input): Maze {
  const grid = readGrid(input, TILES);
  const start = onlyCell(input, grid, START, 'S');
  const loops: Loop[] = [];
  for (let side = Side.North, used = 0; side <= Side.West; side <<= 1) {
    const loop = used & side ? undefined : follow(grid, start, side);
    if (!loop) continue;
    loops.push(loop);
    used |= loop.sides;
  }
  return { grid, start, loops };
}

/** Follows the pipe that leaves S by one side. Pipes never branch, so it comes back to S or breaks off. */
function follow(grid: Grid, start: number, firstSide: number): Loop | undefined {
  const { cells, stride } = grid;
  const sidesOf = SIDES_OF;
  // What leaving by each side does.
  const steps = Int32Array.of(0, -stride, 1, 0, stride, 0, 0, 0, -1);
  const dx = Int32Array.of(0, 0, 1, 0, 0, 0, 0, 0, -1);
  const dy = Int32Array.of(0, -1, 0, 0, 1, 0, 0, 0, 0);
  let at = start;
  let exit = firstSide;
  let entry: number;
  let length = 0;
  // Columns count from 1, so that x × dy is never -0, which is a double.
  let x = grid.x(start) + 1;
  let area = 0;
  for (;;) {
    // The shoelace formula, as the sum of x × dy. It may wrap round on the way, but the total fits 32 bits.
    area = (area + x * dy[exit]) | 0;
    x += dx[exit];
    length++;
    at += steps[exit];
    entry = ((exit << 2) | (exit >> 2)) & 15;
    const sides = sidesOf[cells[at]];
    if ((sides & entry) === 0) break;
    exit = sides ^ entry;
  }
  return at === start ? { sides: firstSide | entry, length, area: Math.abs(area) } : undefined;
}
