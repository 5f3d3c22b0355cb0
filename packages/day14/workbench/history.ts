/** What the solver has no need to keep: where the rocks lie, each round's load, and where the cycle begins. */
import { Grid, Work, type Exact } from '@aoc/core';
import { spinTo, type Repeat } from './index';
import { Lanes } from './lanes';
import { Cell, loadAsGiven } from './platform';
import { Spinner } from './spinner';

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
  /** The round at which the solver saw a repeat. */
  readonly noticed: number;
}

export interface History {
  readonly last: Grid;
  /** By round, from 0 to the first repeat, the last round or the most that are followed. */
  readonly loads: readonly Exact[];
  readonly cycle?: Cycle;
}

function piledUp(grid: Grid, lanes: Lanes, piles: Int32Array, towards: 'first' | 'last'): Grid {
  const piled = new Grid(grid.width, grid.height);
  piled.cells.set(grid.cells.map((cell) => (cell === Cell.Round ? Cell.Empty : cell)));
  const step = towards === 'first' ? lanes.step : -lanes.step;
  for (let lane = 0; lane < lanes.count; lane++) {
    for (let rock = 0; rock < piles[lane]; rock++)
      piled.cells[lanes[towards][lane] + rock * step] = Cell.Round;
  }
  return piled;
}

export function tiltedNorth(grid: Grid): Grid {
  const columns = new Lanes(grid, 'columns');
  return piledUp(grid, columns, columns.rocks, 'first');
}

function platformOf(grid: Grid, spinner: Spinner): Grid {
  return piledUp(grid, spinner.rows, spinner.piles, 'last');
}

function areEqual(a: Uint8Array | Int32Array, b: Uint8Array | Int32Array): boolean {
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

/** Two spinners, one period apart, first agree where the cycle begins. */
function findLeadIn(grid: Grid, start: () => Spinner, { period }: Repeat, most: number): number | undefined {
  const ahead = start();
  while (ahead.rounds < period) ahead.spin();
  if (areEqual(grid.cells, platformOf(grid, ahead).cells)) return 0;
  for (const behind = start(); behind.rounds <= most; behind.spin()) {
    ahead.spin();
    if (areEqual(behind.piles, ahead.piles)) return behind.rounds;
  }
  return undefined;
}

function loadsUpTo(grid: Grid, spinner: Spinner, lastRound: number): Exact[] {
  const loads = [loadAsGiven(grid), spinner.load];
  while (spinner.rounds < lastRound) {
    spinner.spin();
    loads.push(spinner.load);
  }
  return loads;
}

export function historyOf(grid: Grid, cycles: bigint, limit: bigint): History {
  if (cycles === 0n) return { last: grid, loads: [loadAsGiven(grid)] };
  // No spinner here goes further than the solver's did, so each stays within the limit.
  const start = (): Spinner => new Spinner(grid, new Work(limit, 'spinning the platform'));
  const most = Math.min(MOST_ROUNDS, Math.floor(MOST_CELLS_IN_ALL / (grid.width * grid.height)));
  const spinner = start();
  const repeat = spinTo(spinner, cycles);
  const last = platformOf(grid, spinner);
  if (!repeat) return { last, loads: loadsUpTo(grid, start(), Math.min(most, spinner.rounds)) };

  const { round, period } = repeat;
  const shortest = findLeadIn(grid, start, repeat, most);
  const leadIn = shortest ?? round - period;
  const twin = leadIn + Number((cycles - BigInt(leadIn)) % BigInt(period));
  return {
    last,
    loads: loadsUpTo(grid, start(), Math.min(most, leadIn + period)),
    cycle: { leadIn, isShortest: shortest !== undefined, period, twin, noticed: round },
  };
}
