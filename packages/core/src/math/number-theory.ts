/** The integers that leave `remainder` (from 0 to modulus - 1) when divided by `modulus`. */
export interface Congruence {
  readonly remainder: bigint;
  readonly modulus: bigint;
}

/** Never negative; gcd(0, 0) is 0. */
export function gcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return a < 0n ? -a : a;
}

/** For positive integers. */
export function lcm(a: bigint, b: bigint): bigint {
  return (a / gcd(a, b)) * b;
}

/** The remainder from 0 to modulus - 1, where `%` would keep the sign of `value`. */
export function mod(value: bigint, modulus: bigint): bigint {
  const rest = value % modulus;
  return rest < 0n ? rest + modulus : rest;
}

/** The Chinese remainder theorem for moduli that may share factors: the integers in both, if any. */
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
