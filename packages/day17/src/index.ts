/**
 * Day 17: Clumsy Crucible.
 *
 * Take a whole straight run as one move. Runs then alternate between the two axes, so a state is just a
 * cell and the axis of the last run: no heading, and no count of steps. Dijkstra's search over those states
 * would do, but a queue is slow, and most of the work needs none.
 *
 * A sweep by rows finds, by dynamic programming, the best routes that never go up; a sweep by columns, the best
 * that never go left. In real cities the blocks near the centre lose the most, so good routes zigzag along the
 * edges. Three sweeps follow them, each carrying on from the one before (sweep.ts):
 *
 *     rows of the left third     all columns     rows of the right third
 *          v . . . . .           > > > > > >           . . . . . v
 *          v . . . . .           . . . . . .           . . . . . v
 *          v . . . . .           > > > > > >           . . . . . v
 *
 * Few losses are then still too high, and Dijkstra's search repairs just those (repair.ts). The sweeps
 * only save time: the search makes the answer exact, wherever the route goes.
 */
import { defineDay } from '@aoc/core';
import { lossAtGoal, parseCity } from './city';
import { CRUCIBLE, ULTRA_CRUCIBLE } from './crucibles';
import { leastLosses } from './sweep';

export default defineDay({
  day: 17,
  title: 'Clumsy Crucible',
  pure: true,
  parse: parseCity,
  part1: (city) => lossAtGoal(city, leastLosses(city, CRUCIBLE)),
  part2: (city) => lossAtGoal(city, leastLosses(city, ULTRA_CRUCIBLE)),
});
