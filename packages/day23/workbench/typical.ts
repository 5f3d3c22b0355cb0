/** What real mazes have, and ordinary solutions lean on. */
import { Input } from '@aoc/core';
import { isSquare, type Lines } from '@aoc/core/shrink';
import { longestDownhill } from './downhill';
import { BOTH_WAYS, Corridor, GOAL, Network } from './network';
import { readTiles } from './tiles';
import { traceMap, type TrailMap } from './trace';
import { mostSteps } from './walk';

/** With the openings. */
const MOST_JUNCTIONS = 36;
/** Room for a slope at each end, and a tile between. */
const SHORTEST_CORRIDOR = 3;
const AMPLE_WORK = 10n ** 9n;

export const mapOf = (rows: Lines): TrailMap => traceMap(readTiles(new Input(rows.join('\n'))));

/** The maze with `>` beside each junction, `v` above and below it, and no other slope. */
export function withUsualSlopes(rows: Lines): Lines {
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
function hasUsualFrame(rows: Lines): boolean {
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
  const isPassedThrough = (corridors: Corridor[], junction: number): boolean =>
    new Set(corridors.map((corridor) => corridor.otherEnd(junction))).size === corridors.length &&
    corridors.length > 2 &&
    corridors.some((corridor) => corridor.leadsFrom(junction));
  return (
    network.corridors.every(
      ({ length, ways }) => length >= SHORTEST_CORRIDOR && ways !== 0 && ways !== BOTH_WAYS,
    ) &&
    network.around.every((corridors, junction) => junction <= GOAL || isPassedThrough(corridors, junction)) &&
    network.around.every(
      (corridors, junction) => junction <= GOAL || corridors.some((one) => one.leadsTo(junction)),
    ) &&
    longestDownhill(network) !== undefined
  );
}

/** No walk climbs the rim of a lattice, so many programs keep the slopes between three-way junctions in part 2. */
function withOneWayRim({ tiles, corridors, around }: Network): Network {
  const pruned = new Network();
  for (const tile of tiles) pruned.addJunction(tile);
  for (const { from, to, length, ways, direction } of corridors) {
    const isRim = around[from].length < 4 && around[to].length < 4;
    pruned.addCorridor(new Corridor(from, to, length, isRim ? ways : BOTH_WAYS, direction));
  }
  return pruned;
}

export function isTypical(rows: Lines): boolean {
  if (!hasUsualFrame(rows) || withUsualSlopes(rows).some((row, y) => row !== rows[y])) return false;
  const map = mapOf(rows);
  const { tiles, network } = map;
  if (!network || network.tiles.length > MOST_JUNCTIONS) return false;
  // Any other open tile is in a dead end or a loop, or cut off.
  const traced = network.corridors.reduce((sum, { length }) => sum + length - 1, network.tiles.length);
  return (
    traced === rows.join('').replaceAll('#', '').length &&
    runsDownhill(network) &&
    mostSteps({ tiles, network: withOneWayRim(network) }, true, AMPLE_WORK) ===
      mostSteps(map, false, AMPLE_WORK)
  );
}
