/** What real maps have, and ordinary solutions lean on. */
import { count, sum, Work } from '@aoc/core';
import { isSquare, type Lines } from '@aoc/core/shrink';
import { longestDownhill } from '../src/downhill';
import { mostSteps } from '../src/index';
import type { TrailMap } from '../src/map';
import {
  GOAL,
  leadsFrom,
  leadsTo,
  networkOf,
  otherEnd,
  withoutSlopes,
  type Corridor,
  type Network,
} from '../src/network';
import { traceNetwork } from '../src/trace';

/** With the openings. */
const MOST_JUNCTIONS = 36;
/** Room for a slope at each end, and a tile between. */
const SHORTEST_CORRIDOR = 3;

/** The map with `>` beside each junction, `v` above and below it, and no other slope. */
export function withTypicalSlopes(rows: Lines): Lines {
  const open = (x: number, y: number): number => Number((rows[y]?.[x] ?? '#') !== '#');
  const isJunction = (x: number, y: number): boolean =>
    open(x, y) === 1 && open(x - 1, y) + open(x + 1, y) + open(x, y - 1) + open(x, y + 1) > 2;
  return rows.map((row, y) =>
    row.replace(/[^#]/g, (_, x: number) => {
      if (isJunction(x - 1, y) || isJunction(x + 1, y)) return '>';
      return isJunction(x, y - 1) || isJunction(x, y + 1) ? 'v' : '.';
    }),
  );
}

/** Corridors run between rooms, the tiles at odd coordinates, and the openings are in the corners. */
function hasTypicalFrame(rows: Lines): boolean {
  const forest = '#'.repeat(Math.max(0, rows.length - 2));
  return (
    isSquare(rows) &&
    rows.length % 2 === 1 &&
    rows[0] === `#.${forest}` &&
    rows.at(-1) === `${forest}.#` &&
    rows.every((row, y) => (y % 2 === 0 ? /^(#.)*#$/ : /^#.*#$/).test(row))
  );
}

/** One-way corridors, at most one between two junctions, and each junction on a way down from start to goal. */
function runsDownhill(network: Network): boolean {
  const isPassedThrough = (corridors: readonly Corridor[], junction: number): boolean =>
    new Set(corridors.map((corridor) => otherEnd(corridor, junction))).size === corridors.length &&
    corridors.length > 2 &&
    corridors.some((corridor) => leadsTo(corridor, junction)) &&
    corridors.some((corridor) => leadsFrom(corridor, junction));
  return (
    network.corridors.every(
      ({ length, forward, backward }) => length >= SHORTEST_CORRIDOR && forward !== backward,
    ) &&
    network.around.every((corridors, junction) => junction <= GOAL || isPassedThrough(corridors, junction)) &&
    longestDownhill(network) !== undefined
  );
}

/** No walk climbs the rim of a lattice, so many programs keep the slopes between three-way junctions in part 2. */
function withOneWayRim({ grid, tiles, corridors, around }: Network): Network {
  const isRim = ({ from, to }: Corridor): boolean => around[from].length < 4 && around[to].length < 4;
  return networkOf(
    grid,
    tiles,
    corridors.map((one) => (isRim(one) ? one : { ...one, forward: true, backward: true })),
  );
}

export function isTypical(rows: Lines, map: TrailMap): boolean {
  if (!hasTypicalFrame(rows) || withTypicalSlopes(rows).some((row, y) => row !== rows[y])) return false;
  const network = traceNetwork(map);
  // Any other open tile is in a dead end or a loop, or cut off.
  const traced = network.tiles.length + sum(network.corridors.map(({ length }) => length - 1));
  return (
    network.tiles.length <= MOST_JUNCTIONS &&
    traced === count(rows.join(''), (tile) => tile !== '#') &&
    runsDownhill(network) &&
    mostSteps(withOneWayRim(network), new Work()) === mostSteps(withoutSlopes(network), new Work())
  );
}
