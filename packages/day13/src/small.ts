/**
 * Mirrors in a pattern of up to 32 × 32 cells, whose rows are bit masks. The XOR of two sides is their
 * mismatches, and nearly every line is ruled out by its first row or two.
 */

export const LARGEST_SMALL = 32;

/** The number of bits set, with 2 for any more: clearing the lowest leaves 0 only if it was alone. */
function fewBits(bits: number): number {
  return +(bits !== 0) + +((bits & (bits - 1)) !== 0);
}

/** Swaps neighbouring bits, then pairs, and so on up to halves. */
function reversed(word: number): number {
  let bits = ((word >>> 1) & 0x55555555) | ((word & 0x55555555) << 1);
  bits = ((bits >>> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
  bits = ((bits >>> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
  bits = ((bits >>> 8) & 0x00ff00ff) | ((bits & 0x00ff00ff) << 8);
  return (bits >>> 16) | (bits << 16);
}

/** The mismatches about the line above row `below`, counted no further than 2 or so. */
export function rowMismatches(rows: Int32Array, first: number, end: number, below: number): number {
  let count = 0;
  for (let up = below - 1, down = below; up >= first && down < end && count < 2; up--, down++)
    count += fewBits(rows[up] ^ rows[down]);
  return count;
}

/** The same, about the line with `left` and `right` columns on its sides. */
export function columnMismatches(
  rows: Int32Array,
  first: number,
  end: number,
  left: number,
  right: number,
): number {
  const overlap = (1 << Math.min(left, right)) - 1;
  let count = 0;
  for (let row = first; row < end && count < 2; row++) {
    // Each side is shifted so that the cell next to the line is its lowest bit.
    count += fewBits(((rows[row] >>> right) ^ (reversed(rows[row]) >>> (32 - right))) & overlap);
  }
  return count;
}
