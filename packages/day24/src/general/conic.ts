/** The condition P × V = 0 on a line or a plane of throws. */
import { integerRoot, maxOf, minOf, type Lattice } from '@aoc/core';
import type { Body, Vector } from '../hail';
import { reducePlane } from './lattice';
import { cross, isZero, moved } from './vector';

/** The bilinear form whose value at (x, x) is P × V. */
export function moment(a: Vector, b: Vector): Vector {
  return cross(a, b.slice(3));
}

export function mixedMoment(a: Vector, b: Vector): Vector {
  return moved(moment(a, b), moment(b, a), 1n);
}

/** The integer roots of a·k² + b·k + c, which is not zero throughout. */
export function roots(a: bigint, b: bigint, c: bigint): bigint[] {
  if (a === 0n) return b !== 0n && c % b === 0n ? [-c / b] : [];
  const discriminant = b * b - 4n * a * c;
  if (discriminant < 0n) return [];
  const root = integerRoot(discriminant);
  return [(-b - root) / (2n * a), (-b + root) / (2n * a)].filter((k) => (a * k + b) * k + c === 0n);
}

/** The integers within `radius` of `centre`. */
interface Bounds {
  readonly centre: bigint;
  readonly radius: bigint;
}

/** The points origin + s · across + k · along at which P × V = 0. */
export interface Conic {
  readonly origin: Vector;
  readonly across: Vector;
  readonly along: Vector;
  /** Holds the s of every throw, where they can be bounded. */
  readonly range: Bounds | undefined;
  /** Whether any one integer point shows that there is no end of throws. */
  readonly isOneEnough: boolean;
  /** The whole k that go with an s. */
  readonly pointsAt: (s: bigint) => bigint[];
}

/** For three hailstones in one plane, no two of which collide or fly side by side. The first is at the origin. */
export function conicOf(lattice: Lattice, second: Body, third: Body): Conic {
  const { origin, basis } = reducePlane(lattice);
  const [short, long] = basis;
  const along = [short, long].find((step) => !isZero(moment(step, step))) ?? moved(short, long, 1n);
  const across = along === long ? short : long;
  // Each cross product is a multiple of the plane's normal, so one axis tells all.
  const axis = cross(second.position, second.velocity).findIndex((value) => value !== 0n);
  const area = (a: Vector, b: Vector): bigint => cross(a, b)[axis];
  const [kk, ks, ss] = [
    moment(along, along)[axis],
    mixedMoment(along, across)[axis],
    moment(across, across)[axis],
  ];
  const [k1, s1] = [mixedMoment(origin, along)[axis], mixedMoment(origin, across)[axis]];
  const one = moment(origin, origin)[axis];
  const discriminant = [ks * ks - 4n * kk * ss, 2n * ks * k1 - 4n * kk * s1, k1 * k1 - 4n * kk * one];
  let range = squaresRange(discriminant);

  // Otherwise one integer point means endlessly many (Pell's equation, or a parabola). Far out they are throws
  // so fast that they hit everything close to a time at which the hailstones line up: a root of a·t² + b·t + c.
  const a = area(second.velocity, third.velocity);
  const b = area(second.position, third.velocity) + area(second.velocity, third.position);
  const c = area(second.position, third.position);
  const isOneEnough = !range && (a * c < 0n || a * b < 0n);
  if (!range && !isOneEnough && a * c !== 0n) {
    // They line up only in the past, so the throws lie on the bounded arc from P = 0 to V = 0.
    const ends = [0, 3].map(
      (at) => -area(origin.slice(at), along.slice(at)) / area(across.slice(at), along.slice(at)),
    );
    range = spanning([...ends, ...turningPoints(discriminant)]);
  }
  const pointsAt = (s: bigint): bigint[] => roots(kk, ks * s + k1, (ss * s + s1) * s + one);
  return { origin, across, along, range, isOneEnough, pointsAt };
}

/**
 * Bounds the s at which a·s² + b·s + c is a square y², if they are surely few. Completing the square gives
 * (2as + b)² - 4ay² = b² - 4ac: an ellipse if a < 0, and a product of two integers if a is a square.
 */
function squaresRange([a, b, c]: Vector): Bounds | undefined {
  if (a === 0n || (a > 0n && integerRoot(a) ** 2n !== a)) return undefined;
  const constant = b * b - 4n * a * c;
  const size = constant < 0n ? -constant : constant;
  return { centre: -b / (2n * a), radius: (a < 0n ? integerRoot(size) / -a : size / a) / 2n + 2n };
}

/** The real roots of the discriminant, to within 2: there s turns back along the conic. */
function turningPoints([a, b, c]: Vector): bigint[] {
  if (a === 0n) return [-c / b];
  const constant = b * b - 4n * a * c;
  return constant < 0n ? [] : [-1n, 1n].map((sign) => (sign * integerRoot(constant) - b) / (2n * a));
}

function spanning(places: readonly bigint[]): Bounds {
  const least = minOf(places, BigInt);
  const most = maxOf(places, BigInt);
  return { centre: (least + most) / 2n, radius: (most - least) / 2n + 4n };
}
