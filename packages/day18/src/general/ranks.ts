/** Whether runs meet depends only on the order of their coordinates, so each is replaced by its rank. */
import { binarySearch, OFFSETS } from '@aoc/core';

/** A trench's moves as flat arrays, as there may be millions. */
export interface MoveArrays {
  readonly directions: Uint8Array;
  readonly lengths: Float64Array;
}

/** Lengths split here into two limbs, and the sum of either over 2^25 moves is still a safe integer. */
const LIMB = 2 ** 26;

/** For each value, how many are smaller. */
function ranksOf(values: Float64Array): Int32Array {
  const sorted = values.slice().sort();
  return new Int32Array(
    values.map((value) => binarySearch(0, sorted.length, (rank) => sorted[rank] >= value)),
  );
}

/** Ranks the runs that begin at the moves `starts` by their coordinate on `axis`. */
export function rankRuns(
  { directions, lengths }: MoveArrays,
  starts: Int32Array,
  axis: 'x' | 'y',
): Int32Array {
  const signs = OFFSETS.map((offset) => offset[axis]);

  function coordinates(limbOf: (length: number) => number): Float64Array {
    const result = new Float64Array(starts.length);
    for (let run = 0, move = 0, position = 0; run < starts.length; run++) {
      for (; move < starts[run]; move++) position += signs[directions[move]] * limbOf(lengths[move]);
      result[run] = position;
    }
    return result;
  }

  const low = coordinates((length) => length % LIMB);
  if (lengths.every((length) => length < LIMB)) return ranksOf(low);
  // Coordinates may pass 2^53. The high limb's rank, followed by the low limb, is small and sorts the same.
  const carry = (run: number): number => Math.floor(low[run] / LIMB);
  const high = ranksOf(
    coordinates((length) => Math.floor(length / LIMB)).map((limb, run) => limb + carry(run)),
  );
  return ranksOf(low.map((limb, run) => high[run] * LIMB + (limb - carry(run) * LIMB)));
}
