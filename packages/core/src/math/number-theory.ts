import { inKindOf, type Exact } from './exact';

/** The integers that leave `remainder` (from 0 to modulus - 1) when divided by `modulus`. */
export interface Congruence {
  readonly remainder: bigint;
  readonly modulus: bigint;
}

/**
 * The greatest common divisor, never negative.
 * @example gcd(12, 18) // 6
 */
export function gcd(a: number, b: number): number;
export function gcd(a: bigint, b: bigint): bigint;
export function gcd(first: Exact, second: Exact): Exact {
  let [a, b] = [BigInt(first), BigInt(second)];
  while (b !== 0n) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return inKindOf(first, a < 0n ? -a : a);
}

/**
 * The least common multiple of positive integers. For a result past 2^53, give BigInts.
 * @example [4, 6, 10].reduce(lcm) // 60
 */
export function lcm(a: number, b: number): number;
export function lcm(a: bigint, b: bigint): bigint;
export function lcm(first: Exact, second: Exact): Exact {
  const [a, b] = [BigInt(first), BigInt(second)];
  return inKindOf(first, (a / gcd(a, b)) * b);
}

/**
 * The remainder from 0 to modulus - 1, where `%` would keep the sign of `value`.
 * @example mod(-1, 5) // 4
 */
export function mod(value: number, modulus: number): number;
export function mod(value: bigint, modulus: bigint): bigint;
export function mod(value: Exact, modulus: Exact): Exact {
  if (typeof value === 'number' && typeof modulus === 'number') {
    const rest = value % modulus;
    return rest < 0 ? rest + modulus : Math.abs(rest);
  }
  const rest = BigInt(value) % BigInt(modulus);
  return rest < 0n ? rest + BigInt(modulus) : rest;
}

/**
 * The Chinese remainder theorem for moduli that may share factors: the integers in both, if any.
 * @example crt({ remainder: 2n, modulus: 3n }, { remainder: 3n, modulus: 5n }) // 8n modulo 15n
 */
export function crt(a: Congruence, b: Congruence): Congruence | undefined {
  // Extended Euclid: ends with factor * a.modulus ≡ divisor (mod b.modulus).
  let [divisor, nextDivisor, factor, nextFactor] = [a.modulus, b.modulus, 1n, 0n];
  while (nextDivisor !== 0n) {
    const quotient = divisor / nextDivisor;
    [divisor, nextDivisor] = [nextDivisor, divisor - quotient * nextDivisor];
    [factor, nextFactor] = [nextFactor, factor - quotient * nextFactor];
  }
  const gap = b.remainder - a.remainder;
  if (gap % divisor !== 0n) return undefined;
  const laps = b.modulus / divisor;
  return {
    remainder: a.remainder + a.modulus * mod((gap / divisor) * factor, laps),
    modulus: a.modulus * laps,
  };
}

/**
 * The largest integer whose square is at most `value`. The root of a number's top half gives the top half of its
 * root, and one step of Newton's method from above doubles the digits that are right.
 * @example integerRoot(99n) // 9n
 */
export function integerRoot(value: bigint): bigint {
  if (value < 0n) throw new RangeError('a negative number has no root');
  let root: bigint;
  if (value < 1n << 64n) root = BigInt(Math.ceil(Math.sqrt(Number(value)))) + 1n;
  else {
    const quarterOfBits = BigInt(value.toString(16).length);
    const above = (integerRoot(value >> (2n * quarterOfBits)) + 1n) << quarterOfBits;
    root = (above + value / above) >> 1n;
  }
  while (root * root > value) root--;
  return root;
}

/**
 * For an integer, by trial division.
 * @example isPrime(79) // true
 */
export function isPrime(value: number): boolean {
  for (let factor = 2; factor * factor <= value; factor++) if (value % factor === 0) return false;
  return value > 1;
}
