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
import {
  defineDay,
  DIRECTIONS,
  EAST,
  Grid,
  InputError,
  NoAnswer,
  NORTH,
  OFFSETS,
  opposite,
  SOUTH,
  step,
  WEST,
  type Direction,
  type Input,
  type Point,
} from '@aoc/core';

/** For each heading, the pipes that can be entered that way, and the heading on leaving each. */
const TURNS: Readonly<Record<Direction, Partial<Record<string, Direction>>>> = {
  [NORTH]: { '|': NORTH, 7: WEST, F: EAST },
  [EAST]: { '-': EAST, J: NORTH, 7: SOUTH },
  [SOUTH]: { '|': SOUTH, L: EAST, J: WEST },
  [WEST]: { '-': WEST, L: NORTH, F: SOUTH },
};

export interface Maze {
  readonly grid: Grid;
  readonly start: Point;
}

export interface Loop {
  /** The two directions in which it leaves S, which are the shape of S. */
  readonly openings: readonly Direction[];
  readonly length: number;
  readonly area: number;
}

function readMaze(input: Input): Maze {
  const grid = Grid.of(input, '|-LJ7F.IOS', 'a pipe (|, -, L, J, 7, F), ground (., I, O) or S');
  const [start, second] = grid.findAll('S');
  if (!start) throw new InputError('expected one S, found none');
  if (second) throw input.expected(input.offsetOf(second), 'only one S', 'a second');
  return { grid, start };
}

/** Undefined if there is no tile, or if it has no pipe that can be entered this way. */
export const headingAfter = (tile: string | undefined, heading: Direction): Direction | undefined =>
  tile === undefined ? undefined : TURNS[heading][tile];

/** Follows the pipe that leaves S in one direction. Pipes never branch, so it comes back or breaks off. */
function loopFrom({ grid, start }: Maze, first: Direction): Loop | undefined {
  let heading: Direction | undefined = first;
  for (let at = start, area = 0, length = 1; heading !== undefined; length++) {
    at = step(at, heading);
    area += at.x * OFFSETS[heading].y;
    const tile = grid.get(at);
    if (tile === 'S') return { openings: [first, opposite(heading)], length, area: Math.abs(area) };
    heading = headingAfter(tile, heading);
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
  const [loop, other] = loopsOf(maze);
  const place = `S (row ${maze.start.y + 1}, column ${maze.start.x + 1})`;
  if (!loop) throw new NoAnswer('none', `no loop passes through ${place}`);
  if (other) throw new NoAnswer('several', `two loops pass through ${place}`);
  return loop;
}

const tilesInside = ({ area, length }: Loop): number => area - length / 2 + 1;

export default defineDay({
  day: 10,
  title: 'Pipe Maze',
  pure: true,
  mostMiB: 16, // a point for each S must fit in memory
  parse: readMaze,
  part1: (maze) => onlyLoop(maze).length / 2,
  part2: (maze) => tilesInside(onlyLoop(maze)),
});
