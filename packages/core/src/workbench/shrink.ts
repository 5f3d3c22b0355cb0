/** What a day's `shrink.ts` is built from: the moves that make an input smaller, for `aoc diagnose`. */
import { transpose } from '../collections/lists';

export type Lines = readonly string[];

/**
 * Proposes smaller or simpler inputs, boldest first, none longer than the one given. It may propose bad ones:
 * those that do not parse, lack an answer or are not typical are dropped before any program sees them.
 */
export type Move = (lines: Lines) => Iterable<Lines>;

export interface Shrinker {
  /**
   * Whether an input keeps to all that real ones do, spacing and padding included, so that correct ordinary
   * programs can be held to it. Asked only of text that parses and has every answer.
   */
  isTypical(lines: Lines): boolean;
  /** Coarse ones first. */
  readonly moves: readonly Move[];
  /** A size that all real inputs share, and that a correct program may therefore take for granted. */
  readonly size?: { readonly usual: string; of(lines: Lines): string };
  /** For a program that is too slow: a nudge towards the day's idea, which gives no answer away. */
  readonly hint?: string;
  /** For a day whose typical inputs stay large: a sentence on what one holds, shown in place of its lines. */
  summary?(lines: Lines): string;
  /**
   * For such a day: runs that tell what about a failing input matters. `passing` is the user's own input, if
   * their program is right on it. They are tried in order, and the first finding is shown.
   */
  experiments?(failing: Lines, passing: Lines | undefined): Iterable<Experiment>;
}

/** A typical input that differs from a known one in one way, and what the program's result on it shows. */
export interface Experiment {
  readonly lines: Lines;
  readonly ifRight?: string;
  readonly ifWrong?: string;
}

export function defineShrinker(shrinker: Shrinker): Shrinker {
  return shrinker;
}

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
export function repaired(move: Move, repair: (lines: Lines) => Lines): Move {
  return function* (lines) {
    for (const proposal of move(lines)) yield repair(proposal);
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

export function gridSize(rows: Lines): string {
  return `${rows[0].length} x ${rows.length}`;
}

export function isSquare(rows: Lines): boolean {
  return rows.every((row) => row.length === rows.length);
}

export function transposed(rows: Lines): Lines {
  return transpose(rows).map((column) => column.join(''));
}

/** For a square grid: square windows of it, the small ones first. */
export const cropSquare: Move = function* (rows) {
  const side = rows.length;
  for (const size of new Set([Math.ceil(side / 2), Math.ceil((side * 3) / 4), side - 1])) {
    if (size < 1 || size >= side) continue;
    const offsets = new Set([0, side - size, (side - size) >> 1]);
    for (const y of offsets) {
      for (const x of offsets) yield rows.slice(y, y + size).map((row) => row.slice(x, x + size));
    }
  }
};

/** For a square grid: without a band of rows and as many columns. */
export const dropRowsAndColumns: Move = function* (rows) {
  const bands = [...stretches(rows.length)].filter(([start, end]) => end - start < rows.length);
  const without = (
    [top, bottom]: readonly [number, number],
    [left, right]: readonly [number, number],
  ): Lines =>
    rows.filter((_, y) => y < top || y >= bottom).map((row) => row.slice(0, left) + row.slice(right));
  for (const band of bands) yield without(band, band);
  // Every pairing is too many tries for a large grid.
  if (rows.length > 16) return;
  for (const across of bands) {
    for (const down of bands)
      if (across !== down && across[1] - across[0] === down[1] - down[0]) yield without(across, down);
  }
};

/** A move that turns stretches of a grid's cells into `blank`, all but those in `keep`. The size stays. */
export function clearCells(blank: string, keep = ''): Move {
  return function* (rows) {
    const cells = [...rows.join('\n')];
    const filled = [...cells.keys()].filter((at) => !`${blank}${keep}\n`.includes(cells[at]));
    for (const [start, end] of stretches(filled.length)) {
      const cleared = cells.slice();
      for (const at of filled.slice(start, end)) cleared[at] = blank;
      yield cleared.join('').split('\n');
    }
  };
}
