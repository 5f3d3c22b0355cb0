import type { Scanner } from '@aoc/core';

/** Each is x, y and z, as safe integers. */
export interface Hailstone {
  readonly position: readonly number[];
  readonly velocity: readonly number[];
}

export type Hail = readonly Hailstone[];

/** The test area: x and y are both from `min` to `max`. */
export interface Area {
  readonly min: bigint;
  readonly max: bigint;
}

export type Vector = readonly bigint[];

/** A hailstone or the rock, in BigInts. */
export interface Body {
  readonly position: Vector;
  readonly velocity: Vector;
}

/** `7, 3, 15 @ 1, 2, -1` */
export function readHailstone(scan: Scanner): Hailstone {
  const position = readTriple(scan);
  scan.expect('@');
  return { position, velocity: readTriple(scan) };
}

function readTriple(scan: Scanner): number[] {
  const x = scan.signedInteger();
  scan.expect(',');
  const y = scan.signedInteger();
  scan.expect(',');
  return [x, y, scan.signedInteger()];
}

export function bodyOf({ position, velocity }: Hailstone): Body {
  return { position: position.map(BigInt), velocity: velocity.map(BigInt) };
}

/** A body as someone riding on `observer` sees it. */
export function seenFrom(observer: Body, body: Body): Body {
  return {
    position: body.position.map((value, axis) => value - observer.position[axis]),
    velocity: body.velocity.map((value, axis) => value - observer.velocity[axis]),
  };
}
