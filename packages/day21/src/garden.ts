import { onlyCell, readGrid, verbatimAlphabet, type Grid, type Input } from '@aoc/core';

// A cell is its character.
export const PLOT = 46;
export const ROCK = 35;
export const OUTSIDE = 0;
const START = 83;

const CELLS = verbatimAlphabet('.#S', 'a plot (.), a rock (#) or the start (S)');

export interface Garden {
  readonly grid: Grid;
  /** The index of S, whose cell is a plot like any other. */
  readonly start: number;
}

export function parseGarden(input: Input): Garden {
  const grid = readGrid(input, CELLS, OUTSIDE);
  const start = onlyCell(input, grid, START, 'start (S)');
  grid.cells[start] = PLOT;
  return { grid, start };
}
