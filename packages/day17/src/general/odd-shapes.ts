/** Cities that are too thin to have a route, or too large to search. */
import { NoAnswer, type FlatGrid } from '@aoc/core';
import type { Crucible } from '../crucibles';

const MOST_BYTES = 2 ** 30;
const BYTES_PER_BLOCK = 24;
/** A sweep's windows and the queue's buckets grow with the longer side. */
const BYTES_PER_LANE = 128;

/** The shape alone decides: with room for a run along both axes, a route can zigzag down the longer side. */
export function requireRoute({ width, height }: FlatGrid, { shortest, longest }: Crucible): void {
  const shortSide = Math.min(width, height) - 1;
  const longSide = Math.max(width, height) - 1;
  const isOneRun = shortSide === 0 && longSide >= shortest && longSide <= longest;
  if (shortSide >= shortest || isOneRun || longSide === 0) return;
  throw new NoAnswer(
    'none',
    `no route with straight runs of ${shortest} to ${longest} blocks ends at the bottom right ` +
      `of a grid ${width} wide and ${height} high`,
  );
}

export function requireMemory({ width, height }: FlatGrid): void {
  if (width * height * BYTES_PER_BLOCK + Math.max(width, height) * BYTES_PER_LANE <= MOST_BYTES) return;
  throw new NoAnswer('limit', `searching a grid ${width} wide and ${height} high needs over 1 GiB of memory`);
}
