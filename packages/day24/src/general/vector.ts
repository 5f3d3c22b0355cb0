import type { Vector } from '../hail';

export function scaled(a: Vector, factor: bigint): Vector {
  return a.map((value) => value * factor);
}

/** a + factor · b */
export function moved(a: Vector, b: Vector, factor: bigint): Vector {
  return a.map((value, axis) => value + b[axis] * factor);
}

export function dot(a: Vector, b: Vector): bigint {
  return a.reduce((total, value, axis) => total + value * b[axis], 0n);
}

/** Of the first three coordinates. It is zero just when the two are parallel. */
export function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function isZero(a: Vector): boolean {
  return a.every((value) => value === 0n);
}
