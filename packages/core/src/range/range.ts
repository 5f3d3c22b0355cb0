import { compare } from '../collections/order';
import { add, type Exact } from '../math/exact';

/** The integers from `start` up to, but without, `end`. For ends past 2^53, use `Range<Exact>` or `Range<bigint>`. */
export interface Range<T extends Exact = number> {
  readonly start: T;
  readonly end: T;
}

/** @example range(2, 5) // 2, 3 and 4 */
export function range(start: number, end: number): Range;
export function range(start: bigint, end: bigint): Range<bigint>;
export function range(start: Exact, end: Exact): Range<Exact>;
export function range(start: Exact, end: Exact): Range<Exact> {
  return { start, end };
}

/** @example inclusiveRange(2, 4) // 2, 3 and 4 */
export function inclusiveRange(first: number, last: number): Range;
export function inclusiveRange(first: bigint, last: bigint): Range<bigint>;
export function inclusiveRange(first: Exact, last: Exact): Range<Exact> {
  return { start: first, end: plus(last, 1) };
}

/** @example contains(range(2, 5), 5) // false */
export function contains({ start, end }: Range<Exact>, value: Exact): boolean {
  return value >= start && value < end;
}

/** @example size(range(2, 5)) // 3 */
export function size<T extends Exact>({ start, end }: Range<T>): T {
  return plus(end, start < end ? -start : -end);
}

/** @example shift(range(2, 5), 10) // range(12, 15) */
export function shift<T extends Exact>({ start, end }: Range<T>, by: Exact): Range<T> {
  return { start: plus(start, by), end: plus(end, by) };
}

/** An exact sum in which a BigInt stays one. */
function plus<T extends Exact>(a: T, b: Exact): T {
  return (typeof a === 'bigint' ? a + BigInt(b) : add(a, b)) as T;
}

/** @example isEmpty(range(3, 3)) // true */
export function isEmpty<T extends Exact>({ start, end }: Range<T>): boolean {
  return start >= end;
}

/**
 * What two ranges share; it may be empty.
 * @example intersect(range(0, 5), range(3, 9)) // range(3, 5)
 */
export function intersect<T extends Exact>(a: Range<T>, b: Range<T>): Range<T> {
  return { start: a.start > b.start ? a.start : b.start, end: a.end < b.end ? a.end : b.end };
}

/**
 * The values below `point`, and the rest. Either may be empty.
 * @example split(range(0, 9), 4) // [range(0, 4), range(4, 9)]
 */
export function split<T extends Exact>({ start, end }: Range<T>, point: T): [Range<T>, Range<T>] {
  return [
    { start, end: point < end ? point : end },
    { start: point > start ? point : start, end },
  ];
}

/**
 * The values of `whole` that are not in `removed`, as up to two ranges, none of them empty.
 * @example subtract(range(0, 9), range(3, 5)) // [range(0, 3), range(5, 9)]
 */
export function subtract<T extends Exact>(whole: Range<T>, removed: Range<T>): Range<T>[] {
  const pieces = isEmpty(removed) ? [whole] : [split(whole, removed.start)[0], split(whole, removed.end)[1]];
  return pieces.filter((piece) => !isEmpty(piece));
}

/**
 * The same values as few ranges as can be, in rising order.
 * @example merge([range(5, 9), range(0, 2), range(2, 3)]) // [range(0, 3), range(5, 9)]
 */
export function merge<T extends Exact>(ranges: Iterable<Range<T>>): Range<T>[] {
  const merged: Range<T>[] = [];
  for (const next of [...ranges].sort((a, b) => compare(a.start, b.start))) {
    if (isEmpty(next)) continue;
    const last = merged.at(-1);
    if (!last || next.start > last.end) merged.push(next);
    else if (next.end > last.end) merged[merged.length - 1] = { start: last.start, end: next.end };
  }
  return merged;
}
