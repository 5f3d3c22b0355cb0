import type { Lattice } from '@aoc/core';
import { dot, moved, scaled } from './vector';

/** The same plane of points, with short basis vectors (Lagrange's reduction) and an origin near zero. */
export function reducePlane({ origin, basis }: Lattice): Lattice {
  let [short, long] = basis;
  for (;;) {
    long = moved(long, short, -(dot(long, short) / dot(short, short)));
    if (dot(long, long) >= dot(short, short)) break;
    [short, long] = [long, short];
  }
  const across = moved(scaled(long, dot(short, short)), short, -dot(long, short));
  const nearer = moved(origin, long, -(dot(origin, across) / dot(long, across)));
  return { origin: moved(nearer, short, -(dot(nearer, short) / dot(short, short))), basis: [short, long] };
}
