import { FlatGrid, times } from '@aoc/core';
import {
  stretches,
  defineShrinker,
  gridSize,
  repaired,
  transposed,
  type Lines,
  type ModelMove,
} from '@aoc/core/shrink';
import { copyOf, withoutDeadEnds } from '../src/general/dead-ends';
import day from '../src/index';
import { Terrain, type TrailMap } from '../src/map';
import { traceNetwork } from '../src/trace';
import { isTypical, withTypicalSlopes } from './typical';
import { corridorTiles, type Leg } from './walk';

/** Up to this side, every band of rows is tried with every band of columns. */
const SMALL_SIDE = 31;

function rowsOf(grid: FlatGrid): Lines {
  return times(grid.height, (y) => times(grid.width, (x) => String.fromCharCode(grid.at(x, y))).join(''));
}

/** A move that changes stretches of the corridors, each given as its tiles. Dead ends are then filled in. */
function inCorridors(change: (grid: FlatGrid, corridor: Leg) => void): ModelMove<TrailMap> {
  return function* (_rows, map) {
    const network = traceNetwork(map);
    const corridors = network.corridors.map((corridor) => corridorTiles(network, corridor));
    for (const [start, end] of stretches(corridors.length)) {
      const copy = copyOf(map.grid);
      for (const corridor of corridors.slice(start, end)) change(copy, corridor);
      yield rowsOf(withoutDeadEnds(copy));
    }
  };
}

function close({ cells }: FlatGrid, corridor: Leg): void {
  for (const tile of corridor.subarray(1, -1)) cells[tile] = Terrain.Forest;
}

/** Digs a corridor anew by a shortest way through free rooms, between the first and last rooms past its ends. */
function straighten(grid: FlatGrid, corridor: Leg): void {
  const isRoom = (tile: number): boolean => grid.x(tile) % 2 === 1 && grid.y(tile) % 2 === 1;
  const inner = corridor.subarray(1, -1);
  const stretch = inner.subarray(inner.findIndex(isRoom), inner.findLastIndex(isRoom) + 1);
  if (stretch.length < 3) return;
  const [first, last] = [stretch[0], stretch[stretch.length - 1]];
  close(grid, stretch);
  const stepInto = new Map([[first, 0]]);
  for (const room of stepInto.keys()) {
    if (room === last) break;
    for (const step of grid.steps) {
      const next = room + 2 * step;
      const isFree = isRoom(next) && grid.y(next) < grid.height - 1 && grid.cells[next] === Terrain.Forest;
      if ((isFree || next === last) && !stepInto.has(next)) stepInto.set(next, step);
    }
  }
  for (let room = last, step = stepInto.get(room); step; room -= 2 * step, step = stepInto.get(room)) {
    grid.cells[room] = grid.cells[room - step] = Terrain.Path;
  }
}

/** A band is a row of rooms and the row below it, so that taking it out keeps the other rooms at odd coordinates. */
const bandsOf = (rows: Lines): number[] => [...rows.keys()].filter((y) => y % 2 === 1 && y < rows.length - 1);

/** The bands through which all corridors run straight down, away from any junction. */
function straightBands(rows: Lines): number[] {
  return bandsOf(rows).filter((y) => y > 1 && rows[y - 1] === rows[y] && rows[y] === rows[y + 1]);
}

function withoutBands(grid: FlatGrid, ys: readonly number[], xs: readonly number[]): FlatGrid {
  const kept = (length: number, bands: readonly number[]): number[] =>
    times(length, (at) => at).filter((at) => !bands.includes(at) && !bands.includes(at - 1));
  const [rows, columns] = [kept(grid.height, ys), kept(grid.width, xs)];
  const cut = new FlatGrid(columns.length, rows.length, Terrain.Forest);
  for (const [y, row] of rows.entries()) {
    for (const [x, column] of columns.entries()) cut.cells[cut.index(x, y)] = grid.at(column, row);
  }
  return cut;
}

const dropStraightBands: ModelMove<TrailMap> = function* (rows, { grid }) {
  const [ys, xs] = [straightBands(rows), straightBands(transposed(rows))];
  for (const [start, end] of stretches(Math.min(ys.length, xs.length))) {
    yield rowsOf(withoutBands(grid, ys.slice(start, end), xs.slice(start, end)));
  }
};

/** Bands with bends in them can often go too. Where a corridor breaks, what is left of it is filled in. */
const dropAnyBands: ModelMove<TrailMap> = function* (rows, { grid }) {
  if (rows.length > SMALL_SIDE || rows.length < 5) return;
  for (const y of bandsOf(rows)) {
    for (const x of bandsOf(transposed(rows))) {
      for (const back of [0, 1]) yield rowsOf(withoutDeadEnds(withoutBands(grid, [y - back], [x - back])));
    }
  }
};

export default defineShrinker(day, {
  isTypical,
  moves: [inCorridors(close), inCorridors(straighten), dropStraightBands, dropAnyBands].map((move) =>
    repaired(move, withTypicalSlopes),
  ),
  hint: 'Most tiles offer no choice at all. Count the places where a walk can really choose, and ask what it needs to know of the rest.',
  size: { usual: '141 x 141', of: gridSize },
});
