import {
  EAST,
  manhattan,
  NORTH,
  SOUTH,
  step,
  times,
  WEST,
  type Direction,
  type FlatGrid,
  type Point,
} from '@aoc/core';
import { HORIZONTAL, lossAtGoal, stateOf, VERTICAL } from '../src/city';
import type { Crucible } from '../src/crucibles';

export interface Run {
  readonly from: Point;
  readonly direction: Direction;
  /** The blocks that it enters. */
  readonly blocks: readonly Point[];
}

const UNSEEN = 0;
const AT_GOAL = -1;

const directionsOf = (state: number): Direction[] =>
  (state & 1) === VERTICAL ? [NORTH, SOUTH] : [EAST, WEST];

/** The states from which one run leads to this one, and loses exactly the difference between the two. */
function* statesBefore(
  city: FlatGrid,
  losses: Int32Array,
  crucible: Crucible,
  state: number,
): Iterable<number> {
  for (const back of directionsOf(state)) {
    let at = city.pointAt(state >> 1);
    for (let blocks = 1, loss = losses[state]; blocks <= crucible.longest; blocks++) {
      loss -= city.at(at.x, at.y);
      at = step(at, back);
      if (at.x < 0 || at.x >= city.width || at.y < 0 || at.y >= city.height) break;
      const earlier = stateOf(city.index(at.x, at.y), 1 - (state & 1));
      if (blocks >= crucible.shortest && losses[earlier] === loss) yield earlier;
    }
  }
}

function runBetween(from: Point, to: Point): Run {
  const direction = to.x > from.x ? EAST : to.x < from.x ? WEST : to.y > from.y ? SOUTH : NORTH;
  return { from, direction, blocks: times(manhattan(from, to), (block) => step(from, direction, block + 1)) };
}

/**
 * A cheapest route, read backwards from the losses. Zeros let runs that lose nothing form circles, so this is a
 * breadth-first search, on a flat array because a city of zeros has millions of states to visit.
 */
export function routeOf(city: FlatGrid, losses: Int32Array, crucible: Crucible): Run[] {
  const goal = city.index(city.width - 1, city.height - 1);
  const following = new Int32Array(losses.length);
  const queue = [HORIZONTAL, VERTICAL]
    .map((axis) => stateOf(goal, axis))
    .filter((end) => losses[end] === lossAtGoal(city, losses));
  for (const end of queue) following[end] = AT_GOAL;

  let head = 0;
  for (; queue[head] >> 1 !== city.index(0, 0); head++) {
    for (const earlier of statesBefore(city, losses, crucible, queue[head])) {
      if (following[earlier] !== UNSEEN) continue;
      following[earlier] = queue[head];
      queue.push(earlier);
    }
  }

  const runs: Run[] = [];
  for (let state = queue[head]; following[state] !== AT_GOAL; state = following[state])
    runs.push(runBetween(city.pointAt(state >> 1), city.pointAt(following[state] >> 1)));
  return runs;
}
