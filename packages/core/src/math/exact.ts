/**
 * Integers that never round. A double result that lands within ±(2^53 - 1) is exact, as rounding cannot
 * carry a larger one back inside; so each operation tries doubles first and repeats in BigInt otherwise.
 * NaN passes through, so that it is reported as the answer of its part.
 */

/** A plain number while that is safe, a BigInt past that. `<` and `>` compare the two kinds exactly. */
export type Exact = number | bigint;

const SAFE = 9007199254740991;

/** The same value, as a plain number if it is safe. */
export function narrow(value: bigint): Exact {
  return value <= SAFE && value >= -SAFE ? Number(value) : value;
}

/** A result in the kind of its operand, for the functions that take numbers and BigInts alike. */
export function inKindOf(operand: Exact, result: Exact): Exact {
  if (typeof operand === 'bigint') return BigInt(result);
  const narrowed = typeof result === 'bigint' ? narrow(result) : result;
  if (typeof narrowed === 'number') return narrowed;
  throw new RangeError('the result is past 2^53, where numbers are rounded; work with BigInts');
}

/** @example add(2 ** 53 - 1, 2) // 9007199254740993n */
export function add(a: Exact, b: Exact): Exact {
  if (typeof a === 'number' && typeof b === 'number') {
    const sum = a + b;
    if (!(Math.abs(sum) > SAFE)) return sum;
  }
  return narrow(BigInt(a) + BigInt(b));
}

/** @example multiply(2 ** 40, 2 ** 40) // 2n ** 80n */
export function multiply(a: Exact, b: Exact): Exact {
  if (typeof a === 'number' && typeof b === 'number') {
    const product = a * b;
    if (!(Math.abs(product) > SAFE)) return product + 0; // adding 0 turns -0 into 0
  }
  return narrow(BigInt(a) * BigInt(b));
}

/** A running total for hot loops: a double that spills into a BigInt whenever it would overflow. */
export class Sum {
  private small = 0;
  private large = 0n;

  /** `value` must be a safe integer, or NaN. */
  add(value: number): void {
    const sum = this.small + value;
    if (!(Math.abs(sum) > SAFE)) this.small = sum;
    else {
      this.large += BigInt(this.small);
      this.small = value;
    }
  }

  /** `a` and `b` must be safe integers; their product need not be. */
  addProduct(a: number, b: number): void {
    const product = a * b;
    if (product <= SAFE && product >= -SAFE) this.add(product);
    else this.large += BigInt(a) * BigInt(b);
  }

  addExact(value: Exact): void {
    if (typeof value !== 'bigint') this.add(value);
    else this.large += value;
  }

  get total(): Exact {
    return this.large === 0n ? this.small : narrow(this.large + BigInt(this.small));
  }
}
