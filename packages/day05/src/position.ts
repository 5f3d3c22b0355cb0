/**
 * A start and a length are each below 2^53, so a value can reach almost 2^54, but no map takes it further.
 * Doubles are exact from -2^53 to 2^53, a span of just that size. So the solver keeps each value as a
 * position, the value less 2^53 - 1, and needs a BigInt only for the answer.
 */
import { add, type Exact } from '@aoc/core';

const BIAS = Number.MAX_SAFE_INTEGER;

export function positionOf(value: number): number {
  return value - BIAS;
}

export function valueAt(position: number): Exact {
  return add(position, BIAS);
}
