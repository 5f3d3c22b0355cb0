/** The loop tile by tile, which the solver never needs to keep. */
import { PIPE_LETTERS, Side, sidesAt, type Loop, type Maze } from './maze';

export const SIDES = [Side.North, Side.East, Side.South, Side.West];

/** The letter of the pipe with these open sides, or a space if there is none. */
export function pipeLetter(sides: number): string {
  return PIPE_LETTERS[sides];
}

/** The tiles of the pipe that leaves S by one side, until it comes back or breaks off. S is not among them. */
export function tilesFrom({ grid, start }: Maze, side: number): number[] {
  const steps = [-grid.stride, 1, grid.stride, -1];
  const tiles: number[] = [];
  for (let at = start, exit = side; ;) {
    const heading = 31 - Math.clz32(exit);
    const entry = SIDES[(heading + 2) % 4];
    at += steps[heading];
    if ((sidesAt(grid, at) & entry) === 0) return tiles;
    tiles.push(at);
    exit = sidesAt(grid, at) ^ entry;
  }
}

export interface Trace {
  /** The loop's tiles in order, from S. */
  readonly tiles: readonly number[];
  /** Per tile, its open sides if it is on the loop, else 0. */
  readonly pipes: Uint8Array;
  /** Per tile, 1 if the point just to the north-east of its centre is inside the loop. */
  readonly inside: Uint8Array;
}

export function traceLoop(maze: Maze, { sides }: Loop): Trace {
  const { cells } = maze.grid;
  const tiles = [maze.start, ...tilesFrom(maze, sides & -sides)];
  const pipes = new Uint8Array(cells.length);
  for (const at of tiles) pipes[at] = at === maze.start ? sides : sidesAt(maze.grid, at);
  // A ray just above the centres of a row crosses the pipes that open to the north.
  const inside = new Uint8Array(cells.length);
  for (let at = 1; at < cells.length; at++) inside[at] = inside[at - 1] ^ (pipes[at] & Side.North);
  return { tiles, pipes, inside };
}

export function enclosedTiles({ pipes, inside }: Trace): number[] {
  return [...pipes.keys()].filter((at) => inside[at] === 1 && pipes[at] === 0);
}
