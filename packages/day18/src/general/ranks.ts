/** Whether runs meet depends only on the order of their coordinates, so each is replaced by its rank. */
import type { Exact } from '@aoc/core';

/** Lengths split here into two limbs, and the sum of either over 2^25 moves is still a safe integer. */
const LIMB = 2 ** 26;

/** For each value, how many are smaller. */
function ranksOf(values: Float64Array): Int32Array {
  const sorted = values.slice().sort();
  const ranks = new Int32Array(values.length);
  for (let index = 0; index < values.length; index++) ranks[index] = countBelow(sorted, values[index]);
  return ranks;
}

/** The same, for values that leave room for their index as a last digit: one sort then tells all. */
function ranksOfSmall(values: Float64Array, base: number): Int32Array {
  const count = values.length;
  for (let index = 0; index < count; index++) values[index] = values[index] * base + index;
  values.sort();
  const ranks = new Int32Array(count);
  for (let place = 0, rank = 0, last = NaN; place < count; place++) {
    const key = values[place];
    const index = key & (base - 1);
    if (key - index !== last) rank = place;
    last = key - index;
    ranks[index] = rank;
  }
  return ranks;
}

/** A binary search for a value that is there. It masks instead of branching, which would be guessed wrong. */
function countBelow(sorted: Float64Array, value: number): number {
  let first = 0;
  for (let size = sorted.length; size > 1; size -= size >> 1) {
    const half = size >> 1;
    first += half & -(sorted[first + half - 1] < value);
  }
  return first;
}

/** The coordinate on `axis` of each run that lies across it. `lengths` must add up to a safe integer. */
function levels(
  directions: Uint8Array,
  lengths: Float64Array,
  starts: Int32Array,
  axis: number,
): Float64Array {
  const result = new Float64Array(starts.length);
  let position = 0;
  for (let run = 0, move = 0; run < starts.length; run++) {
    for (const start = starts[run]; move < start; move++) {
      const direction = directions[move];
      if ((direction & 1) === axis) position += (1 - (direction & 2)) * lengths[move];
    }
    result[run] = position;
  }
  return result;
}

/**
 * Ranks the runs that begin at the moves `starts` by their coordinate on `axis`. Coordinates that may come
 * near 2^53 are kept as two limbs; the high limb's rank, followed by the low limb, is small and sorts the same.
 */
export function rankRuns(
  directions: Uint8Array,
  lengths: Float64Array,
  starts: Int32Array,
  axis: number,
  perimeter: Exact,
): Int32Array {
  const base = 1 << (32 - Math.clz32(starts.length));
  if (perimeter < 2 ** 53 / base) return ranksOfSmall(levels(directions, lengths, starts, axis), base);
  const limbs = (limb: (length: number) => number): Float64Array =>
    levels(directions, lengths.map(limb), starts, axis);
  const low = limbs((length) => length % LIMB);
  const carry = (run: number): number => Math.floor(low[run] / LIMB);
  const high = ranksOf(limbs((length) => Math.floor(length / LIMB)).map((limb, run) => limb + carry(run)));
  return ranksOf(low.map((limb, run) => high[run] * LIMB + (limb - carry(run) * LIMB)));
}
