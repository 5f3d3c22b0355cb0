import type { Grid } from '@aoc/core';
import { goalOf, lossAt, stateOf, type Crucible, type Losses } from './city';

const UNSEEN = 0;
const AT_GOAL = -1;

/**
 * The cells at which a cheapest route starts, turns and ends. It is found backwards, along runs that lose
 * exactly the difference between their ends. Zeros let such runs form circles, so this is a breadth-first
 * search and not a plain walk; of the routes it meets, it gives one with the fewest turns.
 */
export function routeOf(city: Grid, losses: Losses, { shortest, longest }: Crucible): number[] {
  const start = city.index(0, 0);
  const goal = goalOf(city);
  const lossOf = (state: number): number => (state & 1 ? losses.vertical : losses.horizontal)[state >> 1];
  const following = new Int32Array(2 * city.cells.length);
  const queue = [stateOf(goal, false), stateOf(goal, true)].filter(
    (end) => lossOf(end) === lossAt(losses, goal),
  );
  for (const end of queue) following[end] = AT_GOAL;

  let head = 0;
  for (; queue[head] >> 1 !== start; head++) {
    const state = queue[head];
    const isVertical = (state & 1) === 1;
    for (const sign of [-1, 1]) {
      let x = city.x(state >> 1);
      let y = city.y(state >> 1);
      for (let blocks = 1, loss = lossOf(state); blocks <= longest; blocks++) {
        loss -= city.at(x, y);
        if (isVertical) y += sign;
        else x += sign;
        if (x < 0 || y < 0 || x >= city.width || y >= city.height) break;
        const earlier = stateOf(city.index(x, y), !isVertical);
        if (blocks < shortest || lossOf(earlier) !== loss || following[earlier] !== UNSEEN) continue;
        following[earlier] = state;
        queue.push(earlier);
      }
    }
  }

  const corners: number[] = [];
  for (let state = queue[head]; state !== AT_GOAL; state = following[state]) corners.push(state >> 1);
  return corners;
}
