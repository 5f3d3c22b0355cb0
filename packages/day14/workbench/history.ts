/** What the solver has no need to keep: where the rocks lie, each round's load, and where the cycle begins. */
import { FlatGrid, SOUTH, Work, type Exact } from '@aoc/core';
import { spinTo } from '../src/index';
import { lanesOf, type Lanes } from '../src/lanes';
import { loadOf, Tile } from '../src/platform';
import { Spinner } from '../src/spinner';

/** Weighing or comparing a round looks at the whole platform, so only so many rounds are followed. */
const MOST_ROUNDS = 5000;
const MOST_CELLS_IN_ALL = 50_000_000;

export interface Cycle {
  /** The first round whose state comes back; the platform as given is round 0. */
  readonly leadIn: number;
  /** False if the lead-in was too long to follow. It is then a later round of the cycle. */
  readonly isShortest: boolean;
  readonly period: number;
  /** The round of the first period that the last round equals. */
  readonly twin: number;
}

export interface History {
  /** The platform after the first round, and after the last. */
  readonly first: FlatGrid;
  readonly last: FlatGrid;
  /** By round, from 0 to the first repeat, the last round or the most that are followed. */
  readonly loads: readonly Exact[];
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

function areEqual(a: Uint8Array | Int32Array, b: Uint8Array | Int32Array): boolean {
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

/** Two spinners, one period apart, first agree where the cycle begins. */
function findLeadIn(
  platform: FlatGrid,
  start: () => Spinner,
  period: number,
  most: number,
): number | undefined {
  const ahead = start();
  while (ahead.rounds < period) ahead.spin();
  if (areEqual(platform.cells, platformOf(platform, ahead).cells)) return 0;
  for (const behind = start(); behind.rounds <= most; behind.spin()) {
    ahead.spin();
    if (areEqual(behind.east.piles, ahead.east.piles)) return behind.rounds;
  }
  return undefined;
}

function loadsUpTo(platform: FlatGrid, spinner: Spinner, lastRound: number): Exact[] {
  const loads = [loadOf(platform), spinner.load];
  while (spinner.rounds < lastRound) {
    spinner.spin();
    loads.push(spinner.load);
  }
  return loads;
}

export function historyOf(platform: FlatGrid, cycles: bigint, limit: bigint): History {
  if (cycles === 0n) return { first: platform, last: platform, loads: [loadOf(platform)] };
  // No spinner here goes further than the solver's did, so each stays within the limit.
  const start = (): Spinner => new Spinner(platform, new Work(limit, 'spinning the platform'));
  const most = Math.min(MOST_ROUNDS, Math.floor(MOST_CELLS_IN_ALL / (platform.width * platform.height)));
  const spinner = start();
  const first = platformOf(platform, spinner);
  const period = spinTo(spinner, cycles);
  const last = platformOf(platform, spinner);
  if (period === undefined)
    return { first, last, loads: loadsUpTo(platform, start(), Math.min(most, spinner.rounds)) };

  const shortest = findLeadIn(platform, start, period, most);
  const leadIn = shortest ?? spinner.rounds - period;
  const twin = leadIn + Number((cycles - BigInt(leadIn)) % BigInt(period));
  return {
    first,
    last,
    loads: loadsUpTo(platform, start(), Math.min(most, leadIn + period)),
    cycle: { leadIn, isShortest: shortest !== undefined, period, twin },
  };
}
