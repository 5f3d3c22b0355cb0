/** Ways to make an input smaller, whatever its form. */
export type Lines = readonly string[];

/**
 * Proposes smaller or simpler inputs, boldest first, none longer than the one given. It may propose bad ones:
 * those that do not parse, lack an answer or are not typical are dropped before any program sees them.
 */
export type Move = (lines: Lines) => Iterable<Lines>;

/** A move that also needs what the day's `parse` makes of the lines. */
export type ModelMove<Model> = (lines: Lines, model: Model) => Iterable<Lines>;

/** Stretches of a list as [start, end): its halves, then its quarters, and so on down to single items. */
export function* stretches(length: number): Iterable<readonly [number, number]> {
  for (let size = Math.ceil(length / 2); size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
    for (let start = 0; start < length; start += size) yield [start, Math.min(length, start + size)];
  }
}

/** The list without each of its stretches in turn, as long as `least` items remain. */
export function* withoutStretches<T>(items: readonly T[], least = 1): Iterable<T[]> {
  for (const [start, end] of stretches(items.length)) {
    if (items.length - (end - start) >= least) yield [...items.slice(0, start), ...items.slice(end)];
  }
}

export const dropLines: Move = (lines) => withoutStretches(lines);

/** A move whose every proposal is then put right, say by numbering its lines afresh. */
export function repaired<Given extends [Lines, ...unknown[]]>(
  move: (...given: Given) => Iterable<Lines>,
  repair: (lines: Lines) => Lines,
): (...given: Given) => Iterable<Lines> {
  return function* (...given) {
    for (const proposal of move(...given)) yield repair(proposal);
  };
}

/** A move that changes one line at a time. */
export function inEachLine(variants: (line: string, index: number) => Iterable<string>): Move {
  return function* (lines) {
    for (const [index, line] of lines.entries()) {
      for (const variant of variants(line, index)) yield lines.with(index, variant);
    }
  };
}

/** The text without stretches of its pieces; with the separator '', of its characters. */
export function* withoutPieces(text: string, separator: string): Iterable<string> {
  for (const pieces of withoutStretches(text.split(separator))) yield pieces.join(separator);
}

/** A few numbers nearer to `least` than `value` is, nearest first. A negative value moves up towards 0. */
export function smallerValues(value: bigint, least = 1n): bigint[] {
  if (value < 0n) return smallerValues(-value, 0n).map((smaller) => -smaller);
  const tries = [least, least + 1n, value / 1000n, value / 10n, value / 2n, value < 30n ? value - 1n : value];
  return [...new Set(tries)].filter((smaller) => smaller >= least && smaller < value);
}

/** A move that makes each number smaller in turn. `pattern` (global) picks the numbers. */
export function smallerNumbers(pattern = /\d+/g, least = 1n): Move {
  return inEachLine(function* (line) {
    for (const { 0: digits, index } of line.matchAll(pattern)) {
      for (const value of smallerValues(BigInt(digits), least)) {
        yield line.slice(0, index) + String(value) + line.slice(index + digits.length);
      }
    }
  });
}
