import { alphabet, onlyCell, readGrid, type Grid, type Input } from '@aoc/core';

/** A pipe is the set of its two open sides. Opposite sides are two bits apart. */
export enum Side {
  North = 1,
  East = 2,
  South = 4,
  West = 8,
}

const START = 16;

const TILES = alphabet(
  {
    '|': Side.North | Side.South,
    '-': Side.East | Side.West,
    L: Side.North | Side.East,
    J: Side.North | Side.West,
    '7': Side.South | Side.West,
    F: Side.South | Side.East,
    '.IO': 0,
    S: START,
  },
  'a pipe (|, -, L, J, 7, F), ground (., I, O) or S',
);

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
function follow({ cells, stride }: Grid, start: number, firstSide: number): Loop | undefined {
  const steps = Int32Array.of(0, -stride, 1, 0, stride, 0, 0, 0, -1);
  let at = start;
  let exit = firstSide;
  let entry: number;
  let length = 0;
  let x = 0;
  let area = 0;
  for (;;) {
    // The shoelace formula, as the sum of x × dy. It may wrap round on the way, but the total fits 32 bits.
    x += ((exit >> 1) & 1) - (exit >> 3);
    area = (area + Math.imul(x, ((exit >> 2) & 1) - (exit & 1))) | 0;
    length++;
    at += steps[exit];
    entry = ((exit << 2) | (exit >> 2)) & 15;
    const tile = cells[at];
    if ((tile & entry) === 0) break;
    exit = tile ^ entry;
  }
  return at === start ? { sides: firstSide | entry, length, area: Math.abs(area) } : undefined;
}
