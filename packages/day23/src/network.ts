import { NoAnswer, type FlatGrid } from '@aoc/core';

/** In every network, walks lead from junction 0 to junction 1. */
export const START = 0;
export const GOAL = 1;

/** It joins two different junctions, which other corridors may join as well. */
export interface Corridor {
  readonly from: number;
  readonly to: number;
  /** The direction in which it leaves `from`. */
  readonly direction: number;
  readonly length: number;
  /** Whether the slopes allow the way from `from` to `to`, and the way back. */
  readonly forward: boolean;
  readonly backward: boolean;
}

export interface Network {
  readonly grid: FlatGrid;
  /** Per junction, its tile. */
  readonly tiles: readonly number[];
  readonly corridors: readonly Corridor[];
  /** Per junction, the corridors that meet there: four at most. */
  readonly around: readonly (readonly Corridor[])[];
}

export function networkOf(grid: FlatGrid, tiles: readonly number[], corridors: readonly Corridor[]): Network {
  const around = tiles.map((): Corridor[] => []);
  for (const corridor of corridors) {
    around[corridor.from].push(corridor);
    around[corridor.to].push(corridor);
  }
  return { grid, tiles, corridors, around };
}

export function withoutSlopes({ grid, tiles, corridors }: Network): Network {
  const twoWay = corridors.map((corridor) => ({ ...corridor, forward: true, backward: true }));
  return networkOf(grid, tiles, twoWay);
}

export const otherEnd = ({ from, to }: Corridor, junction: number): number => (junction === from ? to : from);

/** No walk returns to the start, or goes on from the goal. */
const isOnward = (from: number, to: number): boolean => from !== GOAL && to !== START;

/** Whether a walk may take it from this end. */
export function leadsFrom({ from, to, forward, backward }: Corridor, junction: number): boolean {
  return junction === from ? forward && isOnward(from, to) : backward && isOnward(to, from);
}

export function leadsTo(corridor: Corridor, junction: number): boolean {
  return leadsFrom(corridor, otherEnd(corridor, junction));
}

/** Whether a slope closes a way that a walk could otherwise take. */
export function isSloped({ from, to, forward, backward }: Corridor): boolean {
  return (!forward && isOnward(from, to)) || (!backward && isOnward(to, from));
}

export function noWayThrough(cause: string): NoAnswer {
  return new NoAnswer('none', `${cause} every way from the top row's opening to the bottom row's`);
}
