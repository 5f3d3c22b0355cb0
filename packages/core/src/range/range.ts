import { compare } from '../collections/order';
import { CONTENT } from '../keys/content';
import { add, exactBigInt, operandsOf, type Exact } from '../math/exact';
import { INSPECT, showValue } from '../show-value';

/** The integers from `start` up to, but without, `end`. For ends past 2^53, use `Range<Exact>` or `Range<bigint>`. */
export interface Range<T extends Exact = number> {
  readonly start: T;
  readonly end: T;
}

/** What the functions here give: a range that a loop can step through. */
export class IterableRange<T extends Exact = number> implements Range<T>, Iterable<T> {
  constructor(
    readonly start: T,
    readonly end: T,
  ) {
    requireInteger(start);
    requireInteger(end);
  }

  *[Symbol.iterator](): Generator<T, void> {
    for (let value = this.start; value < this.end; value = plus(value, 1)) yield value;
  }

  [CONTENT](): Range<T> {
    return { start: this.start, end: this.end };
  }

  [INSPECT](): Range<T> {
    return this[CONTENT]();
  }
}

/** Infinity will do, for a range without an end. */
function requireInteger(value: Exact): void {
  if (typeof value === 'number' ? Math.floor(value) !== value : typeof value !== 'bigint')
    throw new TypeError(`a range holds integers, not ${showValue(value)}`);
}

/** @example [...range(2, 5)] // [2, 3, 4] */
export function range(start: number, end: number): IterableRange;
export function range(start: bigint, end: bigint): IterableRange<bigint>;
export function range(start: Exact, end: Exact): IterableRange<Exact>;
export function range(start: Exact, end: Exact, ...more: unknown[]): IterableRange<Exact> {
  if (more.length > 0) throw new TypeError('a range has a start and an end, and no step');
  return new IterableRange(start, end);
}

/** @example [...inclusiveRange(2, 4)] // [2, 3, 4] */
export function inclusiveRange(first: number, last: number): IterableRange;
export function inclusiveRange(first: bigint, last: bigint): IterableRange<bigint>;
export function inclusiveRange(first: Exact, last: Exact): IterableRange<Exact> {
  return new IterableRange(first, plus(last, 1));
}

/** @example contains(range(2, 5), 5) // false */
export function contains({ start, end }: Range<Exact>, value: Exact): boolean {
  return compare(value, start) >= 0 && value < end;
}

/** @example size(range(2, 5)) // 3 */
export function size<T extends Exact>({ start, end }: Range<T>): T {
  return plus(end, start < end ? -start : -end);
}

/** @example shift(range(2, 5), 10) // range(12, 15) */
export function shift<T extends Exact>({ start, end }: Range<T>, by: Exact): IterableRange<T> {
  return new IterableRange(plus(start, by), plus(end, by));
}

/** An exact sum in which a BigInt stays one. */
function plus<T extends Exact>(a: T, b: Exact): T {
  return (typeof a === 'bigint' ? a + exactBigInt(b) : add(a, b)) as T;
}

/** @example isEmpty(range(3, 3)) // true */
export function isEmpty<T extends Exact>({ start, end }: Range<T>): boolean {
  requireInteger(start);
  return start >= end;
}

/**
 * What two ranges share; it may be empty.
 * @example intersect(range(0, 5), range(3, 9)) // range(3, 5)
 */
export function intersect<T extends Exact>(a: Range<T>, b: Range<T>): IterableRange<T>;
export function intersect<T extends Exact>(a: Range<T>, b: Range<T>, ...more: Range<T>[]): Range<T> {
  if (more.length > 0) return operandsOf([a, b, ...more]).reduce((common, next) => intersect(common, next));
  return new IterableRange(a.start > b.start ? a.start : b.start, a.end < b.end ? a.end : b.end);
}

/**
 * The values below `point`, and the rest. Either may be empty.
 * @example split(range(0, 9), 4) // [range(0, 4), range(4, 9)]
 */
export function split<T extends Exact>(
  { start, end }: Range<T>,
  point: T,
): [IterableRange<T>, IterableRange<T>] {
  requireInteger(point);
  return [
    new IterableRange(start, point < end ? point : end),
    new IterableRange(point > start ? point : start, end),
  ];
}

/**
 * The values of `whole` that are not in `removed`, as up to two ranges, none of them empty.
 * @example subtract(range(0, 9), range(3, 5)) // [range(0, 3), range(5, 9)]
 */
export function subtract<T extends Exact>(whole: Range<T>, removed: Range<T>): IterableRange<T>[] {
  const pieces = isEmpty(removed)
    ? [new IterableRange(whole.start, whole.end)]
    : [split(whole, removed.start)[0], split(whole, removed.end)[1]];
  return pieces.filter((piece) => !isEmpty(piece));
}

/**
 * The same values as few ranges as can be, in rising order.
 * @example merge([range(5, 9), range(0, 2), range(2, 3)]) // [range(0, 3), range(5, 9)]
 */
export function merge<T extends Exact>(ranges: Iterable<Range<T>>): IterableRange<T>[] {
  if (ranges instanceof IterableRange) throw new TypeError('merge takes one list of ranges');
  const merged: IterableRange<T>[] = [];
  for (const next of [...ranges].sort((a, b) => compare(a.start, b.start))) {
    if (isEmpty(next)) continue;
    const last = merged.at(-1);
    if (!last || next.start > last.end) merged.push(new IterableRange(next.start, next.end));
    else if (next.end > last.end) merged[merged.length - 1] = new IterableRange(last.start, next.end);
  }
  return merged;
}
