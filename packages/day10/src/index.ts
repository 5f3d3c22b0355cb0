/**
 * Day 10: Pipe Maze.
 *
 * The loop is a polygon through the centres of its tiles. One walk round it gives its length, and also its
 * area, by the shoelace formula: a step south adds its x and a step north subtracts its x, which leaves just
 * what lies between them. Pick's theorem turns the two into the number of tiles inside, with no flood fill:
 *
 *     S--7      inside = area - length / 2 + 1
 *     |..|
 *     L--J           2 =    6 -     10 / 2 + 1
 */
import { asciiAlphabet, defineDay, NoAnswer, onlyCell, readGrid, type FlatGrid, type Input } from '@aoc/core';
import { DIRECTIONS, EAST, NORTH, OFFSETS, opposite, SOUTH, WEST, type Direction } from '@aoc/core';

/** The two directions in which each pipe opens. */
export const PIPES: Readonly<Record<string, readonly Direction[]>> = {
  '|': [NORTH, SOUTH],
  '-': [EAST, WEST],
  L: [NORTH, EAST],
  J: [NORTH, WEST],
  7: [SOUTH, WEST],
  F: [EAST, SOUTH],
};

export const BLOCKED = -1;
/** Per character code, an entry for each heading. Enter a pipe by one opening, and you leave by the other. */
const NEXT_HEADING = new Int8Array(4 * 128).fill(BLOCKED);
for (const [pipe, [a, b]] of Object.entries(PIPES)) {
  NEXT_HEADING[4 * pipe.charCodeAt(0) + opposite(a)] = b;
  NEXT_HEADING[4 * pipe.charCodeAt(0) + opposite(b)] = a;
}

/** The heading on leaving a tile, given the one on entering it; BLOCKED if no pipe opens that way. */
export const headingAfter = (tile: number, heading: number): number => NEXT_HEADING[4 * tile + heading];

/** Places are indexes of `grid.cells`. */
export interface Maze {
  readonly grid: FlatGrid;
  readonly start: number;
}

export interface Loop {
  /** The two directions in which it leaves S, which are the shape of S. */
  readonly openings: readonly Direction[];
  readonly length: number;
  readonly area: number;
}

const TILES = asciiAlphabet('|-LJ7F.IOS', 'a pipe (|, -, L, J, 7, F), ground (., I, O) or S');

function readMaze(input: Input): Maze {
  const grid = readGrid(input, TILES);
  return { grid, start: onlyCell(input, grid, 'S', 'S') };
}

/** Follows the pipe that leaves S in one direction. Pipes never branch, so it comes back or breaks off. */
function loopFrom({ grid, start }: Maze, first: Direction): Loop | undefined {
  const { cells, steps } = grid;
  let heading: number = first;
  for (let at = start, x = 0, area = 0, length = 1; heading !== BLOCKED; length++) {
    at += steps[heading];
    x += OFFSETS[heading].x;
    area += x * OFFSETS[heading].y;
    if (at === start) return { openings: [first, opposite(heading)], length, area: Math.abs(area) };
    heading = headingAfter(cells[at], heading);
  }
  return undefined;
}

/** S has four sides, so up to two loops pass through it. */
export function loopsOf(maze: Maze): Loop[] {
  const loops: Loop[] = [];
  for (const direction of DIRECTIONS) {
    if (loops.some(({ openings }) => openings.includes(direction))) continue;
    const loop = loopFrom(maze, direction);
    if (loop) loops.push(loop);
  }
  return loops;
}

export function onlyLoop(maze: Maze): Loop {
  const loops = loopsOf(maze);
  const { x, y } = maze.grid.pointAt(maze.start);
  const place = `S (row ${y + 1}, column ${x + 1})`;
  if (loops.length === 0) throw new NoAnswer('none', `no loop passes through ${place}`);
  if (loops.length > 1) throw new NoAnswer('several', `two loops pass through ${place}`);
  return loops[0];
}

const tilesInside = ({ area, length }: Loop): number => area - length / 2 + 1;

export default defineDay({
  day: 10,
  title: 'Pipe Maze',
  pure: true,
  parse: readMaze,
  part1: (maze) => onlyLoop(maze).length / 2,
  part2: (maze) => tilesInside(onlyLoop(maze)),
});
