/**
 * Integers that never round. A double result that lands within ±(2^53 - 1) is exact, as rounding cannot
 * carry a larger one back inside; so each operation tries doubles first and repeats in BigInt otherwise.
 * An operand that may itself have been rounded is refused.
 */
import { showValue } from '../show-value';

/** A plain number while that is safe, a BigInt past that. `<` and `>` compare the two kinds exactly. */
export type Exact = number | bigint;

const SAFE = 9007199254740991;

export const isSafe = Number.isSafeInteger as (value: unknown) => value is number;

/** A number or a BigInt, and not NaN: something that has a place in an order. */
export function isNumeric(value: unknown): boolean {
  return typeof value === 'number' ? !Number.isNaN(value) : typeof value === 'bigint';
}

/** The same value, as a plain number if it is safe. */
export function narrow(value: bigint): Exact {
  return value <= SAFE && value >= -SAFE ? Number(value) : exactBigInt(value);
}

/** The gate for every operand that is not plainly safe. */
export function exactBigInt(value: unknown): bigint {
  if (typeof value === 'bigint' || isSafe(value)) return BigInt(value);
  if (Number.isInteger(value))
    throw new RangeError(
      `${value} is past 2^53 and may have been rounded; work it out with multiply, add or BigInts`,
    );
  const advice = typeof value === 'string' ? '; read it with Number or ints' : '';
  throw new TypeError(`expected an integer, found ${showValue(value)}${advice}`);
}

/** A result in the kind of its operand, for the functions that take numbers and BigInts alike. */
export function inKindOf(operand: unknown, result: Exact): Exact {
  if (typeof operand === 'bigint') return BigInt(result);
  const narrowed = typeof result === 'bigint' ? narrow(result) : result;
  if (typeof narrowed === 'number') return narrowed;
  throw new RangeError('the result is past 2^53, where numbers are rounded; work with BigInts');
}

/** The integer as a plain number. Past 2^53 it throws rather than round. */
export function safeNumber(value: Exact): number {
  return isSafe(value) ? value : Number(inKindOf(0, exactBigInt(value)));
}

/** The operands of a call that may have any number of them, without the index and list that `reduce` adds. */
export function operandsOf<T>(values: readonly T[]): readonly T[] {
  return values.length === 4 && typeof values[2] === 'number' && typeof values[3] === 'object'
    ? values.slice(0, 2)
    : values;
}

/** @example add(2 ** 53 - 1, 2) // 9007199254740993n */
export function add(a: Exact, b: Exact): Exact;
export function add(a: Exact, b: Exact, ...more: Exact[]): Exact {
  if (more.length > 0) return operandsOf([a, b, ...more]).reduce((total, term) => add(total, term));
  if (isSafe(a) && isSafe(b) && Math.abs(a + b) <= SAFE) return a + b;
  return narrow(exactBigInt(a) + exactBigInt(b));
}

/** @example multiply(2 ** 40, 2 ** 40) // 2n ** 80n */
export function multiply(a: Exact, b: Exact): Exact;
export function multiply(a: Exact, b: Exact, ...more: Exact[]): Exact {
  if (more.length > 0) return operandsOf([a, b, ...more]).reduce((total, factor) => multiply(total, factor));
  if (isSafe(a) && isSafe(b) && Math.abs(a * b) <= SAFE) return a * b + 0; // adding 0 turns -0 into 0
  return narrow(exactBigInt(a) * exactBigInt(b));
}

/** A running total for hot loops: a double that spills into a BigInt whenever it would overflow. */
export class Sum {
  private small = 0;
  private large = 0n;

  add(value: Exact): void {
    if (isSafe(value) && Math.abs(this.small + value) <= SAFE) this.small += value;
    else this.spill(exactBigInt(value));
  }

  addProduct(a: number, b: number): void {
    if (isSafe(a) && isSafe(b) && Math.abs(a * b) <= SAFE) this.add(a * b);
    else this.spill(exactBigInt(a) * exactBigInt(b));
  }

  get total(): Exact {
    return this.large === 0n ? this.small : narrow(this.large + BigInt(this.small));
  }

  private spill(value: bigint): void {
    this.large += value + BigInt(this.small);
    this.small = 0;
  }
}
