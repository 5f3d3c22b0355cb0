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

/** A walk from the start, as a list that runs backwards. */
export interface Walk {
  readonly length: number;
  readonly last?: Corridor;
  readonly before?: Walk;
}

export function networkOf(grid: FlatGrid, tiles: readonly number[], corridors: readonly Corridor[]): Network {
  const around = tiles.map((): Corridor[] => []);
  for (const corridor of corridors) {
    around[corridor.from].push(corridor);
    around[corridor.to].push(corridor);
  }
  return { grid, tiles, corridors, around };
}

export function otherEnd({ from, to }: Corridor, junction: number): number {
  return junction === from ? to : from;
}

/** Whether a walk may take it from this end. No walk returns to the start, or goes on from the goal. */
export function leadsFrom(corridor: Corridor, junction: number): boolean {
  const isAllowed = junction === corridor.from ? corridor.forward : corridor.backward;
  return isAllowed && junction !== GOAL && otherEnd(corridor, junction) !== START;
}

export function leadsTo(corridor: Corridor, junction: number): boolean {
  return leadsFrom(corridor, otherEnd(corridor, junction));
}

/** Whether a slope closes a way that a walk could otherwise take. */
export function isSloped(corridor: Corridor): boolean {
  const { from, to, forward, backward } = corridor;
  return from > GOAL && to > GOAL
    ? !(forward && backward)
    : !leadsFrom(corridor, from) && !leadsFrom(corridor, to);
}

export function extended(before: Walk, last: Corridor): Walk {
  return { length: before.length + last.length, last, before };
}

export function noWayThrough(cause: string): NoAnswer {
  return new NoAnswer('none', `${cause} every way from the top row's opening to the bottom row's`);
}
