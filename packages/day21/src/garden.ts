import { alphabet, onlyCell, readGrid, type FlatGrid, type Input } from '@aoc/core';

export const ROCK = 0;
export const PLOT = 1;
export const OUTSIDE = 2;
const START = 3;

const CELLS = alphabet({ '#': ROCK, '.': PLOT, S: START }, 'a plot (.), a rock (#) or the start (S)');

export interface Garden {
  readonly grid: FlatGrid;
  /** The index of S, whose cell is a plot like any other. */
  readonly start: number;
}

export function readGarden(input: Input): Garden {
  const grid = readGrid(input, CELLS, OUTSIDE);
  const start = onlyCell(input, grid, START, 'start (S)');
  grid.cells[start] = PLOT;
  return { grid, start };
}
