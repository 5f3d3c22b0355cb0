/** Searches over any kind of state. States are compared by content, so points and records serve as they are. */
import { times } from '../collections/lists';
import { Numbering } from '../keys/numbering';
import { FirstInFirstOut } from './frontier';
import { checkedState, Paths, type SearchOptions } from './paths';
import { PriorityQueue } from './priority-queue';

/**
 * The cheapest paths, where each move gives the next state and its cost.
 * @example dijkstra(cave.topLeft, (at) => cave.neighbours(at).map((next) => [next, risk(next)])).costTo(cave.bottomRight)
 */
export function dijkstra<State>(
  start: State,
  moves: (state: State) => Iterable<readonly [next: State, cost: number]>,
  options: SearchOptions<State> = {},
): Paths<State> {
  const expand = (state: State, move: (next: State, cost: number) => void): void => {
    for (const pair of moves(state)) {
      if (!Array.isArray(pair)) throw new TypeError('each move must be a pair: [next state, cost]');
      move(pair[0], pair[1]);
    }
  };
  return new Paths(start, expand, new PriorityQueue<number>(), options);
}

/**
 * The paths with the fewest steps.
 * @example breadthFirst(1, (n) => [n + 1, n * 2]).pathTo(6) // [1, 2, 3, 6]
 */
export function breadthFirst<State>(
  start: State,
  next: (state: State) => Iterable<State>,
  options: SearchOptions<State> = {},
): Paths<State> {
  const expand = (state: State, move: (next: State, cost: number) => void): void => {
    for (const one of next(state)) move(one, 1);
  };
  return new Paths(start, expand, new FirstInFirstOut(), options);
}

/**
 * Every state that can be reached, the start included, nearest first.
 * @example floodFill(start, (at) => grid.neighbours(at).filter((next) => grid.get(next) !== '#')).length
 */
export function floodFill<State>(
  start: State,
  next: (state: State) => Iterable<State>,
  options: SearchOptions<State> = {},
): State[] {
  // With no costs or paths to keep, the states in the order of their finding are the queue.
  const found = new Numbering(options);
  for (const state of [start, ...(options.alsoFrom ?? [])]) found.add(checkedState(state));
  for (let id = 0; id < found.count; id++)
    for (const state of next(found.at(id))) found.add(checkedState(state));
  return times(found.count, (id) => found.list(id));
}
