/**
 * Day 23, the plain way: shrink the map to its junctions, and try every walk between them.
 *
 * It leans on what real maps have, and does not check it. There is a way through, there are only a few dozen
 * junctions, and no two corridors join the same two of them.
 */
import { breadthFirst, defineDay, directionOf, Grid, isSamePoint, step, type Point } from '@aoc/core';

interface Junction {
  readonly at: Point;
  readonly corridors: { to: Junction; length: number }[];
  isOnWalk: boolean;
}

/** In reading order. The two openings count as junctions, so the start is the first and the goal is the last. */
function junctionsOf(map: Grid, isSlippery: boolean): Junction[] {
  const isOpen = (at: Point): boolean => map.contains(at) && map.get(at) !== '#';
  const isJunction = (at: Point): boolean => isOpen(at) && map.neighbours(at).filter(isOpen).length !== 2;
  function stepsFrom(at: Point): Point[] {
    const tile = map.get(at) ?? '#';
    return (isSlippery && tile !== '.' ? [step(at, directionOf(tile))] : map.neighbours(at)).filter(isOpen);
  }
  const places = map.points().filter(isJunction);
  const junctions = places.map((at): Junction => ({ at, corridors: [], isOnWalk: false }));
  for (const from of junctions) {
    const paths = breadthFirst(from.at, (at) =>
      isJunction(at) && !isSamePoint(at, from.at) ? [] : stepsFrom(at),
    );
    for (const to of junctions) {
      const length = paths.costTo(to.at);
      if (to !== from && length < Infinity) from.corridors.push({ to, length });
    }
  }
  return junctions;
}

/** The most steps with which a walk that has come this far can end; 0 if it cannot reach the goal. */
function longestWalk(from: Junction, goal: Junction, steps: number): number {
  if (from === goal) return steps;
  let longest = 0;
  from.isOnWalk = true;
  for (const { to, length } of from.corridors)
    if (!to.isOnWalk) longest = Math.max(longest, longestWalk(to, goal, steps + length));
  from.isOnWalk = false;
  return longest;
}

const mostSteps = (junctions: Junction[]): number =>
  longestWalk(junctions[0], junctions[junctions.length - 1], 0);

export default defineDay({
  day: 23,
  title: 'A Long Walk',
  parse: (input) => Grid.of(input, '#.^>v<'),
  part1: (map) => mostSteps(junctionsOf(map, true)),
  part2: (map) => mostSteps(junctionsOf(map, false)),
});
