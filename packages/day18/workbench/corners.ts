/** A trench as the points where its moves end, which is the form to draw it and to reshape it in. */
import type { Moves } from './plan';

/** y grows downwards. */
export type Corner = readonly [x: bigint, y: bigint];

/** The start, 0, 0, and then the end of each move, up to the first that has no direction. */
export function walk({ directions, lengths }: Moves): Corner[] {
  const path: Corner[] = [[0n, 0n]];
  for (let move = 0; move < lengths.length && directions[move] <= 3; move++) {
    const [x, y] = path[move];
    const step = BigInt((1 - (directions[move] & 2)) * lengths[move]);
    path.push(directions[move] & 1 ? [x, y + step] : [x + step, y]);
  }
  return path;
}

export interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** Rounded, where a coordinate passes 2^53. */
export function boxAround(corners: readonly Corner[]): Box {
  const extreme = (axis: number, pick: (a: number, b: number) => number): number =>
    corners.reduce((best, corner) => pick(best, Number(corner[axis])), Number(corners[0][axis]));
  return {
    left: extreme(0, Math.min),
    right: extreme(0, Math.max),
    top: extreme(1, Math.min),
    bottom: extreme(1, Math.max),
  };
}
