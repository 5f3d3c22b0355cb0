/** What the solver has no need to keep: where the rocks lie, each round's load, and where the cycle begins. */
import { FlatGrid, SOUTH, type Work } from '@aoc/core';
import { tabulate } from '@aoc/core/explain';
import { lanesOf, type Lanes } from '../src/lanes';
import { loadOf, Tile } from '../src/platform';
import { Spinner } from '../src/spinner';

export interface Cycle {
  /** The first round whose state comes back; the platform as given is round 0. */
  readonly leadIn: number;
  readonly period: number;
  /** The round of the first period that the last round equals. */
  readonly twin: number;
}

export interface History {
  /** The platform after the last round. */
  readonly last: FlatGrid;
  /** By round, from 0 to the first repeat or the last round, but no more than a table can show. */
  readonly loads: readonly number[];
  readonly cycle?: Cycle;
}

function piledUp(platform: FlatGrid, lanes: Lanes, piles: Int32Array, towards: 'first' | 'last'): FlatGrid {
  const piled = new FlatGrid(platform.width, platform.height);
  piled.cells.set(platform.cells.map((cell) => (cell === Tile.Round ? Tile.Empty : cell)));
  const step = towards === 'first' ? lanes.step : -lanes.step;
  for (let lane = 0; lane < piles.length; lane++) {
    for (let rock = 0; rock < piles[lane]; rock++)
      piled.cells[lanes[towards][lane] + rock * step] = Tile.Round;
  }
  return piled;
}

export function tiltedNorth(platform: FlatGrid): FlatGrid {
  const columns = lanesOf(platform, SOUTH);
  return piledUp(platform, columns, columns.rocks, 'first');
}

function platformOf(platform: FlatGrid, spinner: Spinner): FlatGrid {
  return piledUp(platform, spinner.rows, spinner.east.piles, 'last');
}

function areEqual(a: Uint8Array | Int32Array, b: Uint8Array | Int32Array, work: Work): boolean {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  work.spend(index);
  return index === a.length;
}

/** Two spinners, one period apart, first agree where the cycle begins. */
function findLeadIn(platform: FlatGrid, period: number, work: Work): number {
  const ahead = new Spinner(platform, work);
  while (ahead.rounds < period) ahead.spin();
  if (areEqual(platform.cells, platformOf(platform, ahead).cells, work)) return 0;
  for (const behind = new Spinner(platform, work); ; behind.spin()) {
    ahead.spin();
    if (areEqual(behind.east.piles, ahead.east.piles, work)) return behind.rounds;
  }
}

function loadsUpTo(platform: FlatGrid, lastRound: number, work: Work): number[] {
  function* rows(): Iterable<[load: string]> {
    yield [String(loadOf(platform))];
    for (const spinner = new Spinner(platform, work); spinner.rounds <= lastRound; spinner.spin()) {
      work.spend(spinner.east.piles.length);
      yield [String(spinner.load)];
    }
  }
  return tabulate(rows()).rows.map(([load]) => Number(load));
}

export function historyOf(platform: FlatGrid, cycles: bigint, work: Work): History {
  if (cycles === 0n) return { last: platform, loads: [loadOf(platform)] };
  const spinner = new Spinner(platform, work);
  const period = spinner.spinTo(cycles);
  const last = platformOf(platform, spinner);
  if (period === undefined) return { last, loads: loadsUpTo(platform, spinner.rounds, work) };

  const leadIn = findLeadIn(platform, period, work);
  const twin = leadIn + Number((cycles - BigInt(leadIn)) % BigInt(period));
  return { last, loads: loadsUpTo(platform, leadIn + period, work), cycle: { leadIn, period, twin } };
}
