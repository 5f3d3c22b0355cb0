/** The integers from `start` up to, but without, `end`. Ends are numbers while safe, or else both BigInt. */
export interface Range<T extends number | bigint = number> {
  readonly start: T;
  readonly end: T;
}

export function isEmpty<T extends number | bigint>(range: Range<T>): boolean {
  return range.start >= range.end;
}

/** What two ranges share; it may be empty. */
export function intersect<T extends number | bigint>(a: Range<T>, b: Range<T>): Range<T> {
  return { start: a.start > b.start ? a.start : b.start, end: a.end < b.end ? a.end : b.end };
}

/** The values below `point`, and the rest. Either may be empty. */
export function split<T extends number | bigint>({ start, end }: Range<T>, point: T): [Range<T>, Range<T>] {
  return [
    { start, end: point < end ? point : end },
    { start: point > start ? point : start, end },
  ];
}

/** The values of `range` that are not in `removed`, as up to two ranges, none of them empty. */
export function subtract<T extends number | bigint>(range: Range<T>, removed: Range<T>): Range<T>[] {
  const pieces = isEmpty(removed) ? [range] : [split(range, removed.start)[0], split(range, removed.end)[1]];
  return pieces.filter((piece) => !isEmpty(piece));
}
