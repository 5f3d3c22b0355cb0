import type { Scanner } from '@aoc/core';
import { minus, type Vector } from './vector';

/** Each is x, y and z, as safe integers. */
export interface Hailstone {
  readonly position: readonly number[];
  readonly velocity: readonly number[];
}

export type Hail = Iterable<Hailstone>;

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
    position: minus(body.position, observer.position),
    velocity: minus(body.velocity, observer.velocity),
  };
}
