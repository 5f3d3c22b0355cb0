/** What keeps a huge platform, or one with a very long period, within time and memory. */
import { NoAnswer, type FlatGrid } from '@aoc/core';

/** The tables take up to 60 bytes a cell. */
const MOST_CELLS = 2 ** 24;

/** The more lanes and cells a round visits, the more of the processor's caches it outgrows. */
const NEAR_VISITS = 1024;
const CACHED_VISITS = 8192;

export function requireRoomToSpin({ width, height }: FlatGrid): void {
  if (width * height > MOST_CELLS)
    throw new NoAnswer('limit', `a platform of over ${MOST_CELLS} cells needs too much memory to spin`);
}

/** Weighed so that a step takes about 25 ns, however busy the round. */
export function stepsOfRound(visits: number): number {
  const near = Math.min(visits, NEAR_VISITS);
  const uncached = Math.max(0, visits - CACHED_VISITS);
  return 3 + near / 3 + (visits - near - uncached) + 3 * uncached;
}
