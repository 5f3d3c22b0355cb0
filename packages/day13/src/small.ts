/**
 * Mirrors in a pattern of up to 32 × 32 cells, whose rows are bit masks. The XOR of two sides is their
 * mismatches, and nearly every line is ruled out by its first row or two.
 */

export const LARGEST_SMALL = 32;

/** Swaps neighbouring bits, then pairs, and so on up to halves. */
function reversed(word: number): number {
  let bits = ((word >>> 1) & 0x55555555) | ((word & 0x55555555) << 1);
  bits = ((bits >>> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
  bits = ((bits >>> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
  bits = ((bits >>> 8) & 0x00ff00ff) | ((bits & 0x00ff00ff) << 8);
  return (bits >>> 16) | (bits << 16);
}

/**
 * The columns to the left of each upright mirror with this many mismatches. Here and below, a mismatch that is
 * not alone in its row counts 2, as more makes no difference: clearing the lowest bit leaves 0 only if it was.
 */
export function columnMirrors(
  rows: Int32Array,
  first: number,
  end: number,
  width: number,
  smudges: number,
): number[] {
  const mirrors: number[] = [];
  const topReversed = reversed(rows[first]);
  for (let left = 1, right = width - 1; right > 0; left++, right--) {
    const overlap = (1 << (left < right ? left : right)) - 1;
    let count = 0;
    for (let row = first; row < end && count <= smudges; row++) {
      // Each side is shifted so that the cell next to the line is its lowest bit.
      const backwards = row === first ? topReversed : reversed(rows[row]);
      const bits = ((rows[row] >> right) ^ (backwards >> (32 - right))) & overlap;
      if (bits !== 0) count += (bits & (bits - 1)) === 0 ? 1 : 2;
    }
    if (count === smudges) mirrors.push(left);
  }
  return mirrors;
}

/** Adds minus the rows above each level mirror. */
export function addRowMirrors(
  rows: Int32Array,
  first: number,
  end: number,
  smudges: number,
  mirrors: number[],
): void {
  for (let below = first + 1; below < end; below++) {
    let count = 0;
    for (let up = below - 1, down = below; up >= first && down < end && count <= smudges; up--, down++) {
      const bits = rows[up] ^ rows[down];
      if (bits !== 0) count += (bits & (bits - 1)) === 0 ? 1 : 2;
    }
    if (count === smudges) mirrors.push(first - below);
  }
}
