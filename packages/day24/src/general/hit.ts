import { seenFrom, type Body } from '../hail';
import { cross, dot, isZero } from './vector';

/** When the rock meets a hailstone, as a fraction, if it does so at a time >= 0. */
export function hitTime(rock: Body, stone: Body): [top: bigint, bottom: bigint] | undefined {
  const { position, velocity } = seenFrom(rock, stone);
  if (isZero(position)) return [0n, 1n];
  if (!isZero(cross(position, velocity))) return undefined;
  const top = -dot(position, velocity);
  return top > 0n ? [top, dot(velocity, velocity)] : undefined;
}
