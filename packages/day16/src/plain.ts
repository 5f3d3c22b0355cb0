/**
 * Day 16, the plain way: a flood fill over beams, where a beam is a tile and a heading. Part 2 floods once from
 * every edge tile.
 *
 * It leans on a real grid being small, as it does the same work again for each entry.
 */
import {
  defineDay,
  DIRECTIONS,
  EAST,
  floodFill,
  Grid,
  maxOf,
  NORTH,
  PointSet,
  SOUTH,
  step,
  WEST,
  type Direction,
  type Point,
} from '@aoc/core';

interface Beam {
  readonly at: Point;
  readonly heading: Direction;
}

/** Per tile, the ways out for a beam that heads north, east, south or west. */
const WAYS_OUT: Readonly<Record<string, readonly Direction[][]>> = {
  '.': [[NORTH], [EAST], [SOUTH], [WEST]],
  '/': [[EAST], [NORTH], [WEST], [SOUTH]],
  '\\': [[WEST], [SOUTH], [EAST], [NORTH]],
  '|': [[NORTH], [NORTH, SOUTH], [SOUTH], [NORTH, SOUTH]],
  '-': [[EAST, WEST], [EAST], [EAST, WEST], [WEST]],
};

function tilesLit(grid: Grid, entry: Beam): number {
  const next = ({ at, heading }: Beam): Beam[] =>
    WAYS_OUT[grid.get(at) ?? '.'][heading]
      .map((way) => ({ at: step(at, way), heading: way }))
      .filter((beam) => grid.contains(beam.at));
  return new PointSet(floodFill(entry, next).map(({ at }) => at)).size;
}

/** The beams that come from outside the grid. */
function entries(grid: Grid): Beam[] {
  const beams = grid.points().flatMap((at) => DIRECTIONS.map((heading) => ({ at, heading })));
  return beams.filter(({ at, heading }) => !grid.contains(step(at, heading, -1)));
}

export default defineDay({
  day: 16,
  parse: (input) => Grid.of(input, './\\|-'),
  part1: (grid) => tilesLit(grid, { at: grid.topLeft, heading: EAST }),
  part2: (grid) => maxOf(entries(grid), (entry) => tilesLit(grid, entry)),
});
