import { readGrid, verbatimAlphabet, type Grid, type Input } from '@aoc/core';

const DIGITS = verbatimAlphabet('0123456789', 'a digit');

/** A cell of the city is its digit's value. */
export function parseCity(input: Input): Grid {
  const city = readGrid(input, DIGITS);
  const { cells } = city;
  // A digit's value is its low four bits, so one mask turns four digits at a time.
  const fours = new Int32Array(cells.buffer, 0, cells.length >> 2);
  for (let at = 0; at < fours.length; at++) fours[at] &= 0x0f0f0f0f;
  return city;
}

/** How many blocks a straight run may have. The sweeps are built for these two kinds. */
export type Crucible = typeof CRUCIBLE | typeof ULTRA_CRUCIBLE;

export const CRUCIBLE = { shortest: 1, longest: 3 } as const;
export const ULTRA_CRUCIBLE = { shortest: 4, longest: 10 } as const;

/** More than any best route loses in a city that fits in memory, yet safe to add and subtract in 32 bits. */
export const UNREACHED = 1 << 29;

/** Per cell, the heat loss of the best route found so far that ends there with a run along each axis. */
export interface Losses {
  readonly horizontal: Int32Array;
  readonly vertical: Int32Array;
}

/** Only the start is reached. It counts as the end of either kind of run, so the first can go either way. */
export function startingLosses(city: Grid): Losses {
  const horizontal = new Int32Array(city.cells.length).fill(UNREACHED);
  horizontal[city.index(0, 0)] = 0;
  return { horizontal, vertical: horizontal.slice() };
}

export function goalOf(city: Grid): number {
  return city.index(city.width - 1, city.height - 1);
}

export function lossAt({ horizontal, vertical }: Losses, cell: number): number {
  return Math.min(horizontal[cell], vertical[cell]);
}

/** A state is a cell and the axis of the run that ended there: 2 × cell, plus 1 if that was vertical. */
export function stateOf(cell: number, isVertical: boolean): number {
  return 2 * cell + +isVertical;
}
