/**
 * Day 10: Pipe Maze.
 *
 * The loop is a polygon through the centres of its tiles, and one walk round it gives its length and
 * its area (maze.ts). Pick's theorem turns those into the number of tiles inside, with no flood fill:
 *
 *     S--7      area = inside + length / 2 - 1
 *     |..|
 *     L--J         6 =      2 +     10 / 2 - 1
 */
import { defineDay, NoAnswer } from '@aoc/core';
import { parseMaze, type Loop, type Maze } from './maze';

function onlyLoop({ grid, start, loops }: Maze): Loop {
  if (loops.length === 1) return loops[0];
  const place = `S (row ${grid.y(start) + 1}, column ${grid.x(start) + 1})`;
  throw loops.length === 0
    ? new NoAnswer('none', `no loop passes through ${place}`)
    : new NoAnswer('several', `two loops pass through ${place}`);
}

function enclosedTiles({ area, length }: Loop): number {
  return area - length / 2 + 1;
}

export default defineDay({
  day: 10,
  title: 'Pipe Maze',
  parse: parseMaze,
  part1: (maze) => onlyLoop(maze).length / 2,
  part2: (maze) => enclosedTiles(onlyLoop(maze)),
});
