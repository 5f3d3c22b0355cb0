/** The loop tile by tile, which the solver never needs to keep. */
import { NORTH, step, sum, type Direction, type Grid, type Point } from '@aoc/core';
import { headingAfter, type Loop, type Maze } from '../src/index';

/** The tile for each set of open sides. */
const LETTERS = '...L.|F..J-.7...';

/** A pipe's openings as one number, as `boxCharacter` takes them: north 1, east 2, south 4, west 8. */
export const sidesOf = (openings: readonly Direction[]): number =>
  sum(openings.map((direction) => 1 << direction));

/** Ground and S have none. */
export const sidesAt = (grid: Grid, at: Point): number => Math.max(0, LETTERS.indexOf(grid.get(at) ?? '.'));

/** The letter of the pipe with these open sides, or ground if there is none. */
export const pipeLetter = (sides: number): string => LETTERS[sides];

/** The tiles of the pipe that leaves S in one direction, until it comes back or breaks off. S is not among them. */
export function tilesFrom({ grid, start }: Maze, direction: Direction): Point[] {
  const tiles: Point[] = [];
  for (let at = start, heading: Direction | undefined = direction; ; tiles.push(at)) {
    at = step(at, heading);
    heading = headingAfter(grid.get(at), heading);
    if (heading === undefined) return tiles;
  }
}

export interface Trace {
  /** The loop's tiles in order, from S. */
  readonly tiles: readonly Point[];
  /** Per tile, its open sides if it is on the loop, else 0. */
  readonly pipes: Grid<number>;
  /** Per tile, whether the point just to the north-east of its centre is inside the loop. */
  readonly inside: Grid<boolean>;
}

export function traceLoop(maze: Maze, { openings }: Loop): Trace {
  const { grid, start } = maze;
  const tiles = [start, ...tilesFrom(maze, openings[0])];
  const pipes = grid.map(() => 0);
  for (const at of tiles) pipes.set(at, sidesAt(grid, at));
  pipes.set(start, sidesOf(openings));
  // A ray just above the centres of a row crosses the pipes that open to the north.
  let crossings = 0;
  const inside = pipes.map((sides) => (crossings += (sides >> NORTH) & 1) % 2 === 1);
  return { tiles, pipes, inside };
}

export function enclosedTiles({ pipes, inside }: Trace): Point[] {
  return inside.findAll((isInside, at) => isInside && pipes.get(at) === 0);
}
