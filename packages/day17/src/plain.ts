/**
 * Day 17, the plain way: Dijkstra's search, in which a move is a whole straight run after a turn.
 *
 * It leans on a real city being wide and high enough to have a route.
 */
import {
  defineDay,
  dijkstra,
  EAST,
  Grid,
  isSamePoint,
  SOUTH,
  step,
  turnLeft,
  turnRight,
  type Direction,
  type Point,
} from '@aoc/core';

interface Crucible {
  readonly at: Point;
  readonly heading: Direction;
}

function leastLoss(city: Grid, shortest: number, longest: number): number {
  function* runs({ at, heading }: Crucible): Iterable<[Crucible, number]> {
    for (const turn of [turnLeft(heading), turnRight(heading)]) {
      for (let length = 1, loss = 0; length <= longest; length++) {
        const end = step(at, turn, length);
        if (!city.contains(end)) break;
        loss += Number(city.get(end));
        if (length >= shortest) yield [{ at: end, heading: turn }, loss];
      }
    }
  }
  const start = (heading: Direction): Crucible => ({ at: city.topLeft, heading });
  const losses = dijkstra(start(EAST), runs, { alsoFrom: [start(SOUTH)] });
  return losses.costTo(({ at }) => isSamePoint(at, city.bottomRight));
}

export default defineDay({
  day: 17,
  parse: (input) => Grid.of(input, '0123456789'),
  part1: (city) => leastLoss(city, 1, 3),
  part2: (city) => leastLoss(city, 4, 10),
});
