import { exactBigInt, inKindOf, isSafe, operandsOf, safeNumber, type Exact } from './exact';

/** The integers that leave `remainder` when divided by `modulus`. */
export interface Congruence {
  readonly remainder: bigint;
  readonly modulus: bigint;
}

/**
 * The greatest common divisor of two integers or of a list, never negative.
 * @example gcd(12, 18) // 6
 */
export function gcd(values: Iterable<number>): number;
export function gcd(values: Iterable<bigint>): bigint;
export function gcd(a: number, b: number): number;
export function gcd(a: bigint, b: bigint): bigint;
export function gcd(...values: unknown[]): Exact {
  return folded(values, 0n, euclid);
}

/**
 * The least common multiple of two integers or of a list. For a result past 2^53, give BigInts.
 * @example lcm([4, 6, 10]) // 60
 */
export function lcm(values: Iterable<number>): number;
export function lcm(values: Iterable<bigint>): bigint;
export function lcm(a: number, b: number): number;
export function lcm(a: bigint, b: bigint): bigint;
export function lcm(...values: unknown[]): Exact {
  return folded(values, 1n, (a, b) => (b === 0n ? 0n : (a / euclid(a, b)) * b));
}

function euclid(a: bigint, b: bigint): bigint {
  while (b !== 0n) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

function folded(given: unknown[], result: bigint, fold: (a: bigint, b: bigint) => bigint): Exact {
  const values =
    given.length === 1 && typeof given[0] === 'object'
      ? [...(given[0] as Iterable<unknown>)]
      : operandsOf(given);
  for (const value of values.map(exactBigInt)) result = fold(result, value < 0n ? -value : value);
  return inKindOf(values[0], result);
}

/**
 * The remainder from 0 to modulus - 1, where `%` would keep the sign of `value`. It is of the modulus's kind.
 * @example mod(-1, 5) // 4
 */
export function mod(value: Exact, modulus: number): number;
export function mod(value: Exact, modulus: bigint): bigint;
export function mod(value: Exact, modulus: Exact): Exact {
  if (isSafe(value) && isSafe(modulus) && modulus > 0) {
    const rest = value % modulus;
    return rest < 0 ? rest + modulus : Math.abs(rest);
  }
  const divisor = exactBigInt(modulus);
  if (divisor <= 0n) throw new RangeError(`a modulus must be 1 or more, not ${modulus}`);
  const rest = exactBigInt(value) % divisor;
  return inKindOf(modulus, rest < 0n ? rest + divisor : rest);
}

/**
 * The Chinese remainder theorem for moduli that may share factors: the integers in both, if any. The remainder
 * that it gives is the least of them that is not negative.
 * @example crt({ remainder: 2n, modulus: 3n }, { remainder: 3n, modulus: 5n }) // 8n modulo 15n
 */
export function crt(a: Congruence, b: Congruence): Congruence | undefined;
export function crt(...all: (Congruence | undefined)[]): Congruence | undefined {
  return operandsOf(all).reduce((a, b) => a && b && inBoth(reduced(a), reduced(b)), {
    remainder: 0n,
    modulus: 1n,
  });
}

function reduced({ remainder, modulus }: Congruence): Congruence {
  return { remainder: mod(remainder, exactBigInt(modulus)), modulus: exactBigInt(modulus) };
}

function inBoth(a: Congruence, b: Congruence): Congruence | undefined {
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
  value = exactBigInt(value);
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
  value = safeNumber(value);
  for (let factor = 2; factor * factor <= value; factor++) if (value % factor === 0) return false;
  return value > 1;
}
