/** The loop tile by tile, which the solver never needs to keep. */
import { NORTH, sum, type Direction, type FlatGrid } from '@aoc/core';
import { BLOCKED, headingAfter, PIPES, type Loop, type Maze } from '../src/index';

/** A pipe's openings as one number, as `boxCharacter` takes them: north 1, east 2, south 4, west 8. */
export const sidesOf = (openings: readonly Direction[]): number =>
  sum(openings.map((direction) => 1 << direction));

const SIDES_BY_CODE = new Map(
  Object.entries(PIPES).map(([pipe, openings]) => [pipe.charCodeAt(0), sidesOf(openings)]),
);

/** Ground and S have none. */
export const sidesAt = ({ cells }: FlatGrid, at: number): number => SIDES_BY_CODE.get(cells[at]) ?? 0;

/** The letter of the pipe with these open sides, or ground if there is none. */
export function pipeLetter(sides: number): string {
  for (const [code, own] of SIDES_BY_CODE) if (own === sides) return String.fromCharCode(code);
  return '.';
}

/** The tiles of the pipe that leaves S in one direction, until it comes back or breaks off. S is not among them. */
export function tilesFrom({ grid, start }: Maze, direction: Direction): number[] {
  const tiles: number[] = [];
  for (let at = start, heading: number = direction; ; tiles.push(at)) {
    at += grid.steps[heading];
    heading = headingAfter(grid.cells[at], heading);
    if (heading === BLOCKED) return tiles;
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

export function traceLoop(maze: Maze, { openings }: Loop): Trace {
  const { cells } = maze.grid;
  const tiles = [maze.start, ...tilesFrom(maze, openings[0])];
  const pipes = new Uint8Array(cells.length);
  for (const at of tiles) pipes[at] = at === maze.start ? sidesOf(openings) : sidesAt(maze.grid, at);
  // A ray just above the centres of a row crosses the pipes that open to the north.
  const inside = new Uint8Array(cells.length);
  for (let at = 1; at < cells.length; at++) inside[at] = inside[at - 1] ^ ((pipes[at] >> NORTH) & 1);
  return { tiles, pipes, inside };
}

export function enclosedTiles({ pipes, inside }: Trace): number[] {
  return [...pipes.keys()].filter((at) => inside[at] === 1 && pipes[at] === 0);
}
