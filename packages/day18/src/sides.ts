import { point, sortedBy, step, type Direction } from '@aoc/core';
import type { Move } from './plan';

/** The cells of one move, with both ends. */
export interface Side {
  readonly index: number;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export function sidesOf(moves: readonly Move[]): Side[] {
  let at = point(0, 0);
  return moves.map(({ direction, length }, index) => {
    const from = at;
    at = step(from, direction as Direction, length);
    const [first, last] = from.x < at.x || from.y < at.y ? [from, at] : [at, from];
    return { index, left: first.x, right: last.x, top: first.y, bottom: last.y };
  });
}

/**
 * Whether the sides of a loop are all `gap` apart or more, but for those that follow each other. In order of their
 * left ends, each is compared only with those that start before it ends (sweep and prune).
 */
export function areApart(sides: readonly Side[], gap: number): boolean {
  const sorted = sortedBy(sides, ({ left }) => left);
  return sorted.every(({ index, right, top, bottom }, rank) => {
    for (let later = rank + 1; later < sorted.length && sorted[later].left - right < gap; later++) {
      const other = sorted[later];
      if (other.top - bottom >= gap || top - other.bottom >= gap) continue;
      const movesApart = Math.abs(other.index - index);
      if (movesApart !== 1 && movesApart !== sides.length - 1) return false;
    }
    return true;
  });
}
