/** A trench as the points where its moves end, which is the form to draw it and to reshape it in. */
import { maxOf, minOf, OFFSETS } from '@aoc/core';
import type { Move } from '../src/plan';

/** y grows downwards. It is not a `Point`, as it may lie past 2^53. */
export type Corner = readonly [x: bigint, y: bigint];

/** The start, 0, 0, and then the end of each move, up to the first that has no direction. */
export function walk(moves: readonly Move[]): Corner[] {
  const path: Corner[] = [[0n, 0n]];
  for (const { direction, length } of moves) {
    if (direction > 3) break;
    const [x, y] = path[path.length - 1];
    path.push([x + BigInt(OFFSETS[direction].x * length), y + BigInt(OFFSETS[direction].y * length)]);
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
  const xOf = ([x]: Corner): number => Number(x);
  const yOf = ([, y]: Corner): number => Number(y);
  return {
    left: minOf(corners, xOf),
    right: maxOf(corners, xOf),
    top: minOf(corners, yOf),
    bottom: maxOf(corners, yOf),
  };
}
