/**
 * Day 17: Clumsy Crucible.
 *
 * Take a whole straight run as one move. Runs then alternate between the two axes, so a state is just a
 * cell and the axis of the last run: no heading, and no count of steps.
 *
 * Good routes mostly head for the goal. A sweep by rows finds, with no queue, the best of those that never
 * go up, and a sweep by columns the best that never go left. Each carries on from the one before:
 *
 *     rows   > > v      columns   v   > > v      rows   ...
 *              v <                > > ^   v
 *              > > v                      > >
 *
 * After three sweeps few losses are still too high, and a Dijkstra search repairs just those. The sweeps
 * only save time: the search makes the answer exact however often the route doubles back.
 */
import { defineDay, NoAnswer, type Grid } from '@aoc/core';
import {
  CRUCIBLE,
  goalOf,
  lossAt,
  parseCity,
  startingLosses,
  ULTRA_CRUCIBLE,
  type Crucible,
  type Losses,
} from './city';
import { Repair } from './repair';
import { sweep } from './sweep';

const MOST_BYTES = 2 ** 30;
const BYTES_PER_BLOCK = 24;
/** A sweep's windows and the queue's buckets grow with the longer side. */
const BYTES_PER_LANE = 128;

export interface Search {
  readonly heatLoss: number;
  /** Exact along every cheapest route that `routeOf` can give; elsewhere they may be too high. */
  readonly losses: Losses;
  /** The least heat loss that the sweeps alone found. */
  readonly swept: number;
  /** How many states the repair visited. */
  readonly repaired: number;
}

export function search(city: Grid, crucible: Crucible): Search {
  requireRoute(city, crucible);
  requireMemory(city);
  const losses = startingLosses(city);
  sweep(city, losses, crucible, 'rows');
  sweep(city, losses, crucible, 'columns');
  sweep(city, losses, crucible, 'rows');
  const swept = lossAt(losses, goalOf(city));
  const repaired = new Repair(city, losses, crucible).run();
  return { heatLoss: lossAt(losses, goalOf(city)), losses, swept, repaired };
}

/**
 * The shape alone decides whether there is a route. With room for a run along both axes, one can zigzag
 * down the longer side without ever going back on it, and the sweep in that direction finds it.
 */
function requireRoute({ width, height }: Grid, { shortest, longest }: Crucible): void {
  const shortSide = Math.min(width, height) - 1;
  const longSide = Math.max(width, height) - 1;
  const isOneRun = shortSide === 0 && longSide >= shortest && longSide <= longest;
  if (shortSide >= shortest || isOneRun || longSide === 0) return;
  throw new NoAnswer(
    'none',
    `no route with straight runs of ${shortest} to ${longest} blocks ends at the bottom right ` +
      `of a grid ${width} wide and ${height} high`,
  );
}

function requireMemory({ width, height }: Grid): void {
  if (width * height * BYTES_PER_BLOCK + Math.max(width, height) * BYTES_PER_LANE <= MOST_BYTES) return;
  throw new NoAnswer('limit', `searching a grid ${width} wide and ${height} high needs over 1 GiB of memory`);
}

export default defineDay({
  day: 17,
  title: 'Clumsy Crucible',
  parse: parseCity,
  part1: (city) => search(city, CRUCIBLE).heatLoss,
  part2: (city) => search(city, ULTRA_CRUCIBLE).heatLoss,
});
