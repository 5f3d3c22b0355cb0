import type { FlatGrid } from '@aoc/core';
import { lossAtGoal, VERTICAL } from './city';
import type { Crucible } from './crucibles';

/**
 * Dijkstra's search, begun from losses that are nearly right. Every run has been tried from the losses in `swept`,
 * which reach the goal, so only the states that have fallen since can lead to anything better.
 */
export function repair(city: FlatGrid, crucible: Crucible, losses: Int32Array, swept: Int32Array): void {
  const { cells, width, height, stride } = city;
  const bound = lossAtGoal(city, swept);
  // Losses are small integers, so the priority queue is just a bucket of states for each.
  const buckets = new Array<number[] | undefined>(bound);
  for (let state = 0; state < losses.length; state++)
    if (losses[state] !== swept[state] && losses[state] < bound) (buckets[losses[state]] ??= []).push(state);

  function tryRuns(from: number, step: number, room: number): void {
    const longest = Math.min(crucible.longest, room);
    for (let blocks = 1, state = from ^ 1, loss = losses[from]; blocks <= longest; blocks++) {
      state += 2 * step;
      loss += cells[state >> 1];
      if (blocks < crucible.shortest || loss >= losses[state] || loss >= bound) continue;
      losses[state] = loss;
      (buckets[loss] ??= []).push(state);
    }
  }

  for (let loss = 0; loss < lossAtGoal(city, losses); loss++) {
    for (let state; (state = buckets[loss]?.pop()) !== undefined;) {
      if (losses[state] < loss) continue;
      const wasVertical = (state & 1) === VERTICAL;
      const place = wasVertical ? city.x(state >> 1) : city.y(state >> 1);
      const step = wasVertical ? 1 : stride;
      tryRuns(state, -step, place);
      tryRuns(state, step, (wasVertical ? width : height) - 1 - place);
    }
    // An empty array keeps its memory.
    buckets[loss] = undefined;
  }
}
