import { alphabet, readGrid, type FlatGrid, type Input } from '@aoc/core';

const DIGITS = alphabet('0123456789', 'a digit');

/** A cell of the city holds the heat that entering it loses. */
export const parseCity = (input: Input): FlatGrid => readGrid(input, DIGITS);

/** More than any best route loses in a city of 2^25 blocks, yet safe to add and subtract in 32 bits. */
export const UNREACHED = 1 << 29;

export const HORIZONTAL = 0;
export const VERTICAL = 1;

/**
 * A state is a cell and the axis of the run that ended there. So `state >> 1` is its cell, and `state ^ 1`
 * is the same cell after a run along the other axis.
 */
export const stateOf = (cell: number, axis: number): number => 2 * cell + axis;

/** By state, the least heat loss found so far. The start counts as either axis, so a route may set off either way. */
export function startingLosses(city: FlatGrid): Int32Array {
  const start = stateOf(city.index(0, 0), HORIZONTAL);
  return new Int32Array(2 * city.cells.length).fill(UNREACHED).fill(0, start, start + 2);
}

export function lossAtGoal(city: FlatGrid, losses: Int32Array): number {
  const goal = city.index(city.width - 1, city.height - 1);
  return Math.min(losses[stateOf(goal, HORIZONTAL)], losses[stateOf(goal, VERTICAL)]);
}
