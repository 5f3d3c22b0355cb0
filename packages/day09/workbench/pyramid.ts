/** The table of differences, which the solver does without. */

export function differences(values: readonly bigint[]): bigint[] {
  return values.slice(1).map((value, index) => value - values[index]);
}

export function isAllZero(values: readonly bigint[]): boolean {
  return values.every((value) => value === 0n);
}

/** A row and its differences, down to a level that is all zero or has one value. */
export function pyramid(values: readonly bigint[]): (readonly bigint[])[] {
  const levels = [values];
  for (let level = values; level.length > 1 && !isAllZero(level);) levels.push((level = differences(level)));
  return levels;
}
